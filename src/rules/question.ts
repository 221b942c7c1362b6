import type { Character } from "./sheet/character";

/** The most that Discord shows. */
export const FIELDS_A_FORM = 5;

/** Four of Discord's menus, which leaves a message one row for its buttons. */
export const MOST_ON_MENU = 100;

/** The key of a box that takes a line of several ratings. */
export const RATINGS_BOX = "ratings";

/** A box on a form. */
export interface Field {
  key: string;
  label: string;
  hint?: string;
  /** What the box holds when the form opens. */
  value?: string;
  optional?: boolean;
  long?: boolean;
  /** The most characters that it takes, if that is not the usual limit on text. */
  longest?: number;
  /** What can be picked in place of typing. The terminal still types, so read the answer as text. */
  choices?: readonly string[];
  /** More than one choice may be picked. They are joined by commas. */
  several?: boolean;
}

export interface Form {
  title: string;
  fields: Field[];
}

/** What was typed, by field key. A box left empty gives "". */
export type FormValues = Record<string, string | undefined>;

export interface Choice<Answer> {
  /** Also identifies the choice: an answer stands for as long as its label is on offer. */
  label: string;
  answer: Answer;
  /** In a menu, a second line. */
  hint?: string;
}

interface QuestionBase {
  /** Unique to what is asked, and the same on every replay. */
  name: string;
  /** Whom it asks: a character's player, or the GM. By default, whoever is acting. */
  of?: Character | "gm";
  /** Heads the card, if the usual heading would not fit. */
  title?: string;
  prompt: string;
}

interface ChoiceQuestion<Answer> extends QuestionBase {
  /** Up to five buttons. */
  buttons: Choice<Answer>[];
  /** Up to `MOST_ON_MENU` more choices, shown as menus. */
  menu?: Choice<Answer>[];
}

export interface FormQuestion<Answer> extends QuestionBase {
  button: string;
  form: Form;
  /** Refuses what it cannot use. */
  read(filled: FormValues): Answer;
  /** Buttons that answer with no form. */
  otherwise?: Choice<Answer>[];
}

export type Question<Answer> = ChoiceQuestion<Answer> | FormQuestion<Answer>;
