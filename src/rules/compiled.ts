/**
 * A function written for one table or one command, which is quicker than a loop that serves them all.
 * Its text must be made of the program's own declarations alone, and never of data.
 */
export function compiled<Made>(parameters: string, result: string): Made {
  return new Function(parameters, `return ${result}`) as Made;
}
