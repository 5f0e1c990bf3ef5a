import type { Option } from "../../kit";
import type { Values } from "../../kit/fighter";
import type { Side } from "../duel/types";
import type { Lab } from "../lab/use-lab";
import type { ToolSystem } from "../lab/use-setup";

/** So many of one fighter. Numbers are kept as typed. */
export interface Band {
  id: string;
  count: number | string;
  /** For one of the referee's creatures, only what stands in if that is deleted. */
  fighter: Values;
  creature?: string;
  /** How these differ from that creature. A null leaves a key out. */
  tweaks?: Values;
  /** The standing order, spares and shots of a character who came in a link. */
  kit?: Values;
}

export interface Troop {
  fighters: Band[];
  targeting: string;
}

/** Some foes, and how the party meets them. */
export interface Meeting {
  name: string;
  b: Troop;
  scenario: Values;
}

/** A saved `encounter`, one that came whole in a link, or else the first fight over again. */
export interface LaterFight extends Partial<Meeting> {
  rest: string;
  encounter?: string;
}

export interface Encounter extends Meeting {
  later: LaterFight[];
}

export interface SavedEncounter extends Encounter {
  version: 1;
  system: string;
}

export interface Setup extends Omit<Encounter, "name"> {
  name?: string;
  /** The record that saving updates. */
  id?: string;
  /** That record as it was last opened or saved here. */
  opened?: SavedEncounter;
  /** Who fights when the table has no party, or when `standIns` are asked for. */
  a: Troop;
  standIns?: boolean;
  /** The characters whom a link's stand-ins were copied from. */
  roster?: string[];
  /** The characters who sit out. */
  out?: string[];
  fights: number | string;
  seed: string;
}

export interface System extends ToolSystem<Setup> {
  titles: Record<Side, string>;
  /** With a number, each stands in for a missing name. */
  nouns: Record<Side, string>;
  targeting: Option[];
  rests: Option[];
  newcomer: Values;
  usual_risk: number;
  limits: { side: number; later: number; fewest_fights: number; most_fights: number };
}

export type Planner = Lab<"groups", System>;
