// Loads the page again if any of its files did not arrive. It is a plain script that needs no other file.
// `main.js` takes the notice away once it has all that it needs, and until then leaves the link's secret alone.

{
  const WAITS_MS = [1000, 2000, 4000, 8000, 15_000, 30_000];
  // A request on a network that has gone may hang for minutes. Each further try is given this much longer.
  const PATIENCE_MS = 15_000;
  const ANSWER_MS = 5000;
  const LOOKS = "margin: auto; padding: 24px; font: 17px / 1.4 system-ui, sans-serif; text-align: center";

  // It outlasts a reload, even in a browser that stores nothing.
  const tries = Number(history.state?.tries) || 0;
  let failed = false;

  /** Only once the host answers, or the browser's own error page would take this one's place. */
  const reload = async () => {
    const knock = new AbortController();
    setTimeout(() => knock.abort(), ANSWER_MS);
    const answer = await fetch("/", { cache: "no-store", signal: knock.signal }).catch(() => null);
    if (answer?.ok) {
      history.replaceState({ tries: tries + 1 }, "");
      location.reload();
    }
    // Also after a reload, which may hang in its turn.
    setTimeout(reload, answer?.ok ? PATIENCE_MS : WAITS_MS[1]);
  };

  const check = () => {
    const notice = document.getElementById("loading");
    if (failed) return;
    if (!notice) {
      if (tries) history.replaceState(null, "");
      return;
    }
    failed = true;
    // Nothing is drawn while a style sheet is awaited, and nothing must start just before the reload.
    stop();
    notice.style.cssText = LOOKS;
    notice.textContent = "The table did not load. Trying again…";
    if (tries > 2)
      notice.append(" Check that you are on the host's Wi-Fi, and that this browser is up to date.");
    setTimeout(reload, WAITS_MS[Math.min(tries, WAITS_MS.length - 1)]);
  };

  addEventListener("load", () => setTimeout(check));
  setTimeout(check, PATIENCE_MS * (tries + 1));
}
