// The runner clones a failure's values to report them. Elements cannot be cloned, and it would then wait for ever.
afterEach(function () {
  const { err } = this.currentTest;
  try {
    structuredClone([err?.actual, err?.expected]);
  } catch {
    err.actual = err.expected = undefined;
  }
});
