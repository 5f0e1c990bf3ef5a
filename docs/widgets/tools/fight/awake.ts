import { useEffect } from "preact/hooks";

const CHANCES = ["visibilitychange", "click"];

/** Keeps the screen on. A browser lets go when the page is hidden, and Safari grants only on a tap. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: WakeLockSentinel | undefined;
    let showing = true;
    const isHeld = () => lock && !lock.released;
    const request = async () => {
      if (document.hidden || isHeld()) return;
      const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (showing && !isHeld()) lock = granted;
      else void granted?.release();
    };
    void request();
    for (const chance of CHANCES) document.addEventListener(chance, request);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, request);
      showing = false;
      void lock?.release();
    };
  }, [wanted]);
}
