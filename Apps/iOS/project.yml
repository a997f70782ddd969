name: CollettaApp
options:
  deploymentTarget:
    iOS: "17.0"

# Yours to change: README.md says how.
settings:
  DEVELOPMENT_TEAM: ""
  APP_ID: org.example.colletta
  SITE_HOST: give.example.org
  APPLE_PAY_MERCHANT: ""
  APPLE_PAY_COUNTRY: CZ

packages:
  Colletta:
    path: ../..
  Stripe:
    url: https://github.com/stripe/stripe-ios-spm
    exactVersion: 26.4.1

targets:
  # Not "Colletta", which a Mac's file system could not tell from the package's "colletta".
  CollettaApp:
    type: application
    platform: iOS
    sources: [Platform, Views, Resources]
    scheme: {}
    dependencies:
      - package: Colletta
        product: CollettaAPI
      - package: Colletta
        product: CollettaClient
      - package: Colletta
        product: CollettaModels
      - package: Stripe
        product: StripeApplePay
    settings:
      PRODUCT_BUNDLE_IDENTIFIER: $(APP_ID)
      SWIFT_VERSION: "6.0"
      TARGETED_DEVICE_FAMILY: "1,2"
      ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
      ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME: AccentColor
      ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS: "NO"
    info:
      path: Generated/Info.plist
      properties:
        CFBundleDisplayName: Colletta
        CFBundleLocalizations: [en, cs, de, es, it, pt]
        CFBundleURLTypes:
          - CFBundleURLName: $(APP_ID)
            CFBundleURLSchemes: [colletta]
        NSFaceIDUsageDescription: Face ID unlocks the app, and confirms that it is you who approves a payment.
        NSCameraUsageDescription: The camera photographs your receipts.
        NSPhotoLibraryAddUsageDescription: A payment's QR code is saved for your banking app to read.
        NSLocalNetworkUsageDescription: The app reaches your site if that is on the local network.
        NSAppTransportSecurity:
          NSAllowsLocalNetworking: true
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
        UILaunchScreen:
          UIColorName: GiftCard
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
        ApplePayMerchant: $(APPLE_PAY_MERCHANT)
        ApplePayCountry: $(APPLE_PAY_COUNTRY)
    entitlements:
      path: Generated/CollettaApp.entitlements
      properties:
        aps-environment: development
        com.apple.developer.associated-domains: ["applinks:$(SITE_HOST)"]
