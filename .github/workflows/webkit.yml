name: WebKit

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose WebKitGTK the tests install.
    container: node:22-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: npm run test:webkit
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: test-results/webkit/*/*.png
