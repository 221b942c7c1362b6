import fc from "fast-check";
import { figure, fold } from "../../src/text/words";

test("a figure has its thousands set off as English has them", () => {
  const amounts = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer(),
    fc.nat(2_000).map((n) => n / 8),
  );
  fc.assert(
    fc.property(amounts, (amount) => figure(amount) === amount.toLocaleString("en")),
    { seed: 1, numRuns: 500 },
  );
});

test("a plain name folds as it does with something invisible in it", () => {
  fc.assert(
    fc.property(fc.string(), (name) => fold(name) === fold(`${name}\u200B`)),
    { seed: 1, numRuns: 500 },
  );
});
