// Times the page's return after a lost link, several times over in one tab, for each kind of loss.
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { keys, press, says, visitor } from "./browser.js";
import { FAULTS, nextWelcome, server, slowly } from "./servers.js";

const LOSSES_MS = [15_000, 15_700, 16_400, 50_000, 14_300];

describe("the page returns after its link does", { concurrency: true }, () => {
  for (const [name, fault] of Object.entries(FAULTS)) {
    test(name, async (t) => {
      const link = await slowly(t, await server(t));
      const page = await (await visitor(t, {}, link.origin)).open();
      await keys(page, ">Online");
      await press(page, "Open a room");
      await says(page, "Waiting for 1 more player");
      const times = [];
      for (const loss of LOSSES_MS) {
        link.fault = fault;
        link.cut();
        const welcome = nextWelcome(page);
        await sleep(loss);
        link.fault = undefined;
        const back = performance.now();
        const isBack = await Promise.race([welcome.then(() => true), sleep(60_000 - loss, false, { ref: false })]);
        times.push(isBack ? `${((performance.now() - back) / 1000).toFixed(1)}s` : "never");
        if (!isBack) break;
        await sleep(2000);
      }
      console.log(`${name}: ${times.join(", ")}`);
    });
  }
});
