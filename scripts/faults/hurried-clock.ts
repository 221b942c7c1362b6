/** Ten minutes, which is the shortest deadline, take four seconds. */
export const HURRY = 150;

/** Real time as a hurried bot has it, in milliseconds. It goes on while the bot is down. */
export function hurried(epoch: number, at = Date.now()): number {
  return epoch + (at - epoch) * HURRY;
}
