import { type Command, InvalidArgumentError, Option } from 'commander';

export const MAX_SOLUTIONS = 100_000;

export const wholeNumber =
  (max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && +text >= 1 && +text <= max) return +text;
    throw new InvalidArgumentError(
      `Expected a whole number from 1${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}.`,
    );
  };

/** An option with a few values, in any letter case. */
export function choice(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const check = option.parseArg!;
  return option.argParser((text: string, previous: string) => check(text.toLowerCase(), previous));
}

export const budgetOption = (): Option =>
  new Option('--budget <steps>', 'how much search a puzzle may take').argParser(wholeNumber());

/** Adds what all commands share, after a command's own options. */
export const withCommonOptions = (command: Command, examples: string[]): Command =>
  command
    .option('--json', 'print JSON Lines, for programs')
    .option('-o, --output <file>', 'write to a file')
    .option('-f, --force', 'replace that file if it exists')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);

export const readingCommand = (program: Command, name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('[files...]', 'files in any format, or a code or Keen ID; standard input if none');
