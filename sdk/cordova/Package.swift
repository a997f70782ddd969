// swift-tools-version: 6.2
import PackageDescription

// Cordova looks for a package and a product with the plugin's id. It also replaces the dependency with the app's own
// copy, by a pattern that needs it on a line of its own. assemble.js writes lib/.
let package = Package(
    name: "cordova-plugin-colletta",
    platforms: [.iOS(.v17)],
    products: [
        .library(name: "cordova-plugin-colletta", targets: ["CollettaCordova"])
    ],
    dependencies: [
        .package(url: "https://github.com/apache/cordova-ios.git", from: "8.0.0")
    ],
    targets: [
        .target(
            name: "CollettaCordova",
            dependencies: ["CollettaKit", .product(name: "Cordova", package: "cordova-ios")],
            path: "src/ios"),
        .target(name: "CollettaKit", dependencies: ["CollettaAPI", "CollettaClient"], path: "lib/ios/CollettaKit"),
        .target(name: "CollettaClient", dependencies: ["CollettaAPI"], path: "lib/ios/CollettaClient"),
        .target(name: "CollettaAPI", path: "lib/ios/CollettaAPI"),
    ]
)
