name: iOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ios-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    runs-on: macos-26
    timeout-minutes: 30
    defaults:
      run:
        working-directory: Apps/iOS
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: brew install xcodegen
      - run: xcodegen
      - name: Build without signing
        run: >-
          xcodebuild build -quiet -project CollettaApp.xcodeproj -scheme CollettaApp
          -destination 'generic/platform=iOS Simulator' -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
