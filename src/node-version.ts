// This file keeps to what Node 12 understands, since some systems still install that.
const OLDEST = "20.19";

if (process.versions.node.localeCompare(OLDEST, "en", { numeric: true }) < 0) {
  console.error(
    `Spiritbinder needs Node.js ${OLDEST} or newer, and ${process.execPath} is ${process.versions.node}. ` +
      "Install Node.js 22 from https://nodejs.org, and then install Spiritbinder again with it (`npm ci`).",
  );
  process.exit(1);
}
