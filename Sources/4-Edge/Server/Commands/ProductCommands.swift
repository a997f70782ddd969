import CollettaAPI
import Formats
import Foundation
import Kernel
import Providers

extension Command {
    static let productPreview = Command(
        name: "product preview", operand: "FILE|URL",
        summary: "Show the product on a shop's page; needs no data folder",
        options: [.json] + Option.fetching
    ) { arguments in
        let product =
            try WebAddress(arguments.operand).map(PublicWeb(client: arguments.httpClient()).product)
            ?? ShopProduct(page: arguments.file(limitBytes: 5 << 20))
        let currency = product.currency.flatMap(Currency.init)?.description
        guard try arguments.isOn(.json) else {
            let price = product.price.map { [$0, currency].compactMap { $0 }.joined(separator: " ") }
            return Console.say(([product.title, price ?? "No price"] + product.images).joined(separator: "\n"))
        }
        let json: JSON = [
            "title": .string(product.title), "description": .string(product.description),
            "price": product.price.map(JSON.string) ?? .null,
            "currency": currency.map(JSON.string) ?? .null, "images": .array(product.images.map(JSON.string)),
        ]
        Console.say(try JSON.text(encoding: json))
    }
}
