/** Pieces of a sheet that the editor and the printed page share. */

import { Dice, Notice, RuleLink, RuleLinks } from "../../kit";
import type { ShownRoll, ShownSheet } from "../../platform/pyrules";
import { siteUrl } from "../../platform/runtime";

export function Handful({ roll }: { roll: ShownRoll }) {
  return (
    <span class="wp-sheet__dice">
      <Dice {...roll} />
    </span>
  );
}

export function Rolls({ rolls }: { rolls: ShownRoll[] }) {
  return rolls.map((roll) => (
    <div key={roll.label} class="wp-sheet__roll">
      <Handful roll={roll} />
      <span>
        <strong>{roll.label}:</strong> {roll.text}
      </span>
    </div>
  ));
}

export function Figures({ sheet }: { sheet: ShownSheet }) {
  const { system } = sheet.character;
  return (
    <>
      <dl class="wp-sheet__figures">
        {sheet.figures.map(({ label, value, why, rule }) => (
          <div key={label}>
            <dt>
              <RuleLink system={system} rule={rule}>
                {label}
              </RuleLink>
            </dt>
            <dd class="wp-figure">{value}</dd>
            <dd class="wp-hint">{why}</dd>
          </div>
        ))}
      </dl>
      {sheet.remarks.map(({ label, why, rule }) => (
        <p key={label}>
          <strong>
            <RuleLink system={system} rule={rule}>
              {label}
            </RuleLink>
            .
          </strong>{" "}
          {why}
        </p>
      ))}
    </>
  );
}

export function Warnings({ sheet }: { sheet: ShownSheet }) {
  return sheet.warnings.map((warning) => (
    <Notice key={warning} kind="warning">
      {warning}
    </Notice>
  ));
}

export function Departures({ sheet, shared }: { sheet: ShownSheet; shared?: boolean }) {
  if (!sheet.departures.length) return null;
  return (
    <Notice title="Not the default rules">
      <div>
        <RuleLinks system={sheet.character.system} cited={sheet.departures} />
      </div>
      {!shared && (
        <a class="wp-no-print" href={siteUrl("table/rulings/")}>
          Change the table's rulings
        </a>
      )}
    </Notice>
  );
}
