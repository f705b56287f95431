/** The studio as an editor finds things in it. */
export function studioOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  const studio = {
    page,
    button,
    radio,
    press: (name) => button(name).click(),
    pick: (name) => radio(name).check(),
    spot: (name) => page.getByRole('application').getByRole('button', { name }),
    cell: (row, col) => studio.spot(new RegExp(`^row ${row + 1} column ${col + 1},`)),
    verdict: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    choose: (name, label) => page.getByRole('combobox', { name }).selectOption({ label }),
    async paste(puzzle) {
      await studio.press('Import');
      await page.getByLabel('Puzzle text').fill(typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle));
      await studio.press('Open it');
    },
    async start(kind, size) {
      await studio.press('New');
      await studio.choose('Puzzle', kind);
      await studio.choose('Size', `${size}×${size}`);
      await studio.press('Start drawing');
    },
    async middle([row, col]) {
      const { x, y, width, height } = await studio.cell(row, col).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    async copy(form) {
      await studio.choose('Copy as', form);
      await studio.press('Copy');
      await studio.verdict('Copied.');
      return page.evaluate(() => navigator.clipboard.readText());
    },
    puzzle: async () => JSON.parse(await studio.copy('JSON')),
  };
  return studio;
}
