// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "ObjectiveCExample",
    platforms: [.iOS(.v17)],
    products: [.library(name: "ObjectiveCExample", targets: ["ObjectiveCExample"])],
    dependencies: [.package(name: "colletta", path: "../../..")],
    targets: [
        .target(name: "ObjectiveCExample", dependencies: [.product(name: "CollettaKit", package: "colletta")])
    ]
)
