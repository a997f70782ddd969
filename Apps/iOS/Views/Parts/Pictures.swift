import CollettaAPI
import CollettaModels
import SwiftUI

/// Fills the space that it is given.
struct RemotePicture: View {
    let id: ID<Picture>
    var size = Picture.Size.small

    @Environment(AppModel.self) private var app
    @State private var image: Image?

    var body: some View {
        Palette.accent.opacity(0.12)
            .overlay { image?.resizable().scaledToFill().allowsHitTesting(false) }
            .clipped()
            .accessibilityHidden(true)
            .task(id: id) {
                let file = await app.picture(id, size: size)
                if !Task.isCancelled { image = file.flatMap { Images.decoded($0) } }
            }
    }
}

struct Avatar: View {
    let name: String
    let photo: ID<Picture>?

    var body: some View {
        ZStack {
            Palette.giftCard
            Text(name.prefix(1)).font(.system(size: 20)).foregroundStyle(Palette.foil)
            if let photo { RemotePicture(id: photo).id(photo) }
        }
        .frame(width: 44, height: 44)
        .clipShape(Circle())
        .accessibilityHidden(true)
    }
}

/// A pot's first picture, or art that follows from its id.
struct Cover: View {
    let pot: Pot

    var body: some View {
        ZStack {
            if let picture = pot.pictures.first {
                RemotePicture(id: picture).id(picture)
            } else {
                pick([Palette.giftCard, Palette.campaignCard, Palette.linkedCard])
                Image(systemName: pick(["heart.fill", "gift.fill", "leaf.fill", "sparkles", "sun.max.fill"]))
                    .font(.system(size: 64))
                    .foregroundStyle(Palette.foil)
            }
        }
        .aspectRatio(2, contentMode: .fit)
        .accessibilityHidden(true)
    }

    private func pick<Option>(_ options: [Option]) -> Option {
        options[pot.id.description.utf8.reduce(0) { $0 + Int($1) } % options.count]
    }
}

/// A payment's QR code, and the same to type or copy.
struct PaymentDetails: View {
    let qrText: String?
    let instructions: [(label: String, value: String)]

    @Environment(AppModel.self) private var app

    var body: some View {
        if let qrText, let code = Images.qrCode(qrText) {
            code.interpolation(.none).resizable().scaledToFit()
                .frame(maxWidth: 220)
                .padding()
                .background(Color.white)
                .frame(maxWidth: .infinity)
                .accessibilityLabel(app.t("Payment QR code"))
            // A phone cannot scan its own screen, but a banking app can be handed the picture.
            ShareLink(app.t("Share"), item: code, preview: SharePreview(app.t("Payment QR code"), image: code))
        }
        Facts(lines: instructions)
    }
}
