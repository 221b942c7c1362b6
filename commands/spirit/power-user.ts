import { actForBeing } from "../../src/game/beings/acting";
import { sheetWith } from "../../src/game/beings/missing-ratings";
import { exactlyNamed, findCharacter, listed } from "../../src/game/roster/lookup";
import { isSpirit } from "../../src/rules/play";
import type { Combatant } from "../../src/subjects/combat/state";
import { userIn } from "../../src/subjects/power/actions/lasting";
import { powersOfUser } from "../../src/subjects/power/rules/lookup";
import { potencyRating } from "../../src/subjects/power/rules/user";
import type { Option } from "../../src/table/define/option";
import { suggesting } from "../../src/table/define/option";
import { matching } from "../../src/text/names";
import { characterNames, ownCharacterNames, ownSpirit, ownSpiritNames } from "../options";

const spiritUser = ownSpirit("Which spirit, or a character who has the power");

/** A spirit, or else a character. One whose sheet lacks the rating that their powers go by is asked for it. */
export const powerUser: Option<Combatant> = {
  ...suggesting(spiritUser, (game) => [...ownSpiritNames(game), ...ownCharacterNames(game)]),
  read(given, game, name) {
    const typed = String(given).trim();
    const fits = (names: string[]) => matching(names, typed, String).length > 0;
    const isCharacters =
      !exactlyNamed(game, game.spirits, typed) &&
      (exactlyNamed(game, game.characters, typed) ||
        (!fits(listed(game, game.spirits).map(({ label }) => label)) &&
          fits(characterNames(game))));
    if (!isCharacters) return spiritUser.read(given, game, name);
    const user = userIn(actForBeing(game, findCharacter(game, typed)));
    return isSpirit(user) || powersOfUser(game.play, user).length === 0
      ? user
      : sheetWith(game, user, [potencyRating(user)]);
  },
};
