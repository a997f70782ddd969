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
  app:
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

  library:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build CollettaKit
        run: >-
          xcodebuild build -quiet -scheme CollettaKit
          -destination 'generic/platform=iOS' -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO
      - name: Build its Objective-C caller
        working-directory: sdk/ios/ObjectiveCExample
        run: >-
          xcodebuild build -quiet -scheme ObjectiveCExample
          -destination 'generic/platform=iOS Simulator' -skipPackagePluginValidation CODE_SIGNING_ALLOWED=NO

  cordova:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm install --global cordova@13
      - name: Make an empty app
        working-directory: ${{ runner.temp }}
        run: |
          cordova create app org.example.bank Bank
          cd app
          sed -i '' 's|</widget>|<preference name="deployment-target" value="17.0"/></widget>|' config.xml
          cordova platform add ios@8.1.0
      - name: Add the plugin, and build its connector
        working-directory: ${{ runner.temp }}/app
        run: |
          cordova plugin add "$GITHUB_WORKSPACE/sdk/cordova"
          cordova build ios --emulator
