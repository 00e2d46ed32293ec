/** Ends the run with one plain line, for scripts to read. */
export default class CountReporter {
  onBegin(_config, suite) {
    this.tests = suite.allTests();
  }

  onExit() {
    const passed = this.tests.filter((test) => test.outcome() === 'expected').length;
    const failed = this.tests.length - passed;
    console.log(failed > 0 ? `${failed} failed, ${passed} passed` : `${passed} passed`);
  }
}
