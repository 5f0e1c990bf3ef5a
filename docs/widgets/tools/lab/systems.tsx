import { Segmented } from "../../kit";
import { useKept, useRecords } from "../../platform/store";
import { onlySystem } from "../characters/places";
import { roster } from "../characters/saved";

export interface LabSystem {
  id: string;
  title: string;
}

/**
 * The choice carries from one page to the next, and through a reload. Until one is made, it is the
 * game that the table's characters play. The last value tells whether that is known yet.
 */
export function useSystem<S extends LabSystem>(
  systems: [S, ...S[]],
): [S, (id: string) => void, boolean] {
  const { entries, loaded } = useRecords(roster);
  const [chosen, setChosen] = useKept("game", "");
  const choose = (id: string) => setChosen(() => id);
  const wanted = chosen || onlySystem(entries);
  return [systems.find(({ id }) => id === wanted) ?? systems[0], choose, loaded || Boolean(chosen)];
}

export function SystemPicker(props: {
  systems: LabSystem[];
  system: LabSystem;
  onChange(id: string): void;
}) {
  return (
    <Segmented
      label="Game"
      hideLabel
      value={props.system.id}
      options={props.systems.map(({ id, title }) => ({ value: id, label: title }))}
      onChange={props.onChange}
    />
  );
}
