import pino from "pino";
import { catalogue } from "../../commands";
import { liveDice } from "../../src/dice/source";
import { serve } from "../../src/discord/serve";
import { readSettings } from "../../src/settings";
import { openStore } from "../../src/store/db/store";
import { rulebook } from "../../src/subjects";
import { Table } from "../../src/table/table";
import { hurried } from "./hurried-clock";

/** The bot as `serve` runs it, with a clock that has run fast since the moment in its argument. */

const settings = readSettings();
const log = pino({ base: null }, pino.destination({ dest: 2, sync: true }));
const store = openStore(settings.DATABASE_PATH);
const clock = () => hurried(Number(process.argv[2]));
const table = new Table({ store, catalogue, rulebook, dice: liveDice, log, clock });

void serve(table, { ...settings, token: settings.DISCORD_TOKEN ?? "" }, log).then(() => {
  table.outbox.sweep();
  store.close();
  process.exit();
});
