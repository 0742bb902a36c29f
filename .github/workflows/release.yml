name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          # Only the last step gets the token that can write.
          persist-credentials: false
      - name: Check that the tag names the package's version
        run: |
          version=$(jq -r .version package.json)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - uses: actions/cache@v6
        with:
          path: ~/.cache/grundy-board
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
      # This leaves in release/ the very files that it has tested.
      - run: scripts/test
        env:
          # The runner's ChromeDriver matches its Chrome, and not always its Chromium.
          CHROMIUM: /usr/bin/google-chrome
      - name: Attach the site's zip, the standalone script and the npm tarball
        env:
          GH_TOKEN: ${{ github.token }}
          NOTES: >-
            To teach with it, download `grundy-board-site.zip`, unzip it and open `START-HERE.html`.
            For a board in a page of your own, `grundy-board.standalone.js` is enough.
            The `.tgz` file is the npm package.
        run: |
          # A published release may be immutable, so the files go in as it is made. Push the tag, and do not
          # make the release on GitHub's own page.
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Grundy Board $GITHUB_REF_NAME" --notes "$NOTES" \
            release/grundy-board-site.zip release/grundy-board.standalone.js release/grundy-board-*.tgz
