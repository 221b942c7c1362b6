import type { DiceSource } from "../dice/source";
import { refuse, Typo } from "../rules/refusal";
import { clip, diceCount } from "../text/words";

const HIGHEST_TOTAL = 999;

/** Real dice, typed in ahead with `:dice`. When they run out, the bot rolls. */
export class ScriptedDice {
  private groups: number[][] = [];
  private used = 0;
  /** The first test of this request for which the groups had run out. */
  private ranOutAt: string | undefined;

  constructor(private readonly fallback: DiceSource) {}

  /** Takes "5,1,1 / 11,4,4", in place of any groups that are left. */
  load(typed: string): void {
    const groups = typed.split(/[/|;]/).map((group) => group.split(/[\s,()]+/).filter(Boolean));
    const bad = groups
      .flat()
      .find((die) => !/^\d+$/.test(die) || Number(die) < 1 || Number(die) > HIGHEST_TOTAL);
    if (bad)
      refuse(`“${clip(bad, 20)}” is not what a die shows. Write them like :dice 5,1,1 / 11,4,4.`);
    this.groups = groups.filter((group) => group.length > 0).map((group) => group.map(Number));
    this.used = 0;
  }

  /** Call after each request: one that was refused has used no dice. Gives the test at which they ran out, if they did. */
  settle({ refused }: { refused: boolean }): string | undefined {
    const ranOutAt = refused ? undefined : this.ranOutAt;
    if (!refused) this.groups = this.groups.slice(this.used);
    [this.used, this.ranOutAt] = [0, undefined];
    return ranOutAt;
  }

  readonly source: DiceSource = (dice) => {
    const { label, sides, explodes } = dice;
    const group = this.groups[this.used];
    if (!group && this.used > 0 && sides.length > 0) this.ranOutAt ??= label;
    if (!group || sides.length === 0) return this.fallback(dice);
    if (group.length !== sides.length) {
      this.reject(
        `${label} needs ${diceCount(sides.length)}, and its :dice group has ${group.length} (${group.join(",")}).`,
      );
    }
    const impossible = explodes ? -1 : group.findIndex((die, index) => die > (sides[index] ?? 0));
    if (impossible >= 0)
      this.reject(`In ${label}, a d${sides[impossible]} cannot show ${group[impossible]}.`);
    this.used++;
    return group;
  };

  private reject(reason: string): never {
    this.groups = [];
    throw new Typo(`${reason} Nothing was rolled; give all the :dice again.`);
  }
}
