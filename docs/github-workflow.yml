# Compares the frame times of a pull request with those of its base, on one runner.
# It builds the player of each commit with scripts/run. Change that step if your program builds another way.
name: Frame times
on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with: {path: new, persist-credentials: false}
      - uses: actions/checkout@v4
        with: {path: base, persist-credentials: false, ref: "${{ github.event.pull_request.base.sha }}"}

      - name: Build both
        run: |
          base/scripts/run --version
          new/scripts/run --version

      - name: Measure
        run: >
          new/build/bin/player ab base/scenes/stress.yaml --base base/build/bin/player
          --set count=5000 --size 640x360 --max-time 3min --json verdict.json

      - name: Report
        if: ${{ !cancelled() && hashFiles('verdict.json') != '' }}
        run: |
          new/build/bin/player report verdict.json -o report.html
          new/build/bin/player report verdict.json -o report.md
          cat report.md >>"$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: {name: frame-times, path: report.html, if-no-files-found: ignore}
