import { useEffect, useState } from "preact/hooks";

let issued = 0;

/**
 * An id unique in the page, or none until the widget is live. Preact's own ids restart in every
 * prerendered widget, so two on one page would share them.
 */
export function useLiveId(): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => setId(`wp-${++issued}`), []);
  return id;
}
