import type { ComponentChildren, ComponentProps } from "preact";

interface TableProps extends Omit<ComponentProps<"table">, "class"> {
  class: string;
  caption?: string;
  /** One that is false is left out. */
  columns: (string | false)[];
}

export function Table({ caption, columns, children, ...table }: TableProps) {
  return (
    <table {...table}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map(
            (column, at) =>
              column !== false && (
                <th key={at} scope="col">
                  {column}
                </th>
              ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** Rows whose first cell names them. `picks` are the rows to play. */
export function FigureTable(props: {
  caption?: string;
  columns: string[];
  rows: ComponentChildren[][];
  picks?: number[];
}) {
  const { caption, columns, rows, picks = [] } = props;
  return (
    <Table class="wp-table wp-table--figures" caption={caption} columns={columns}>
      {rows.map(([name, ...cells], at) => (
        <tr key={at} class={picks.includes(at) ? "wp-table__pick" : undefined}>
          <th scope="row">
            {name} {picks.includes(at) && <span class="wp-pill">best</span>}
          </th>
          {cells.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
