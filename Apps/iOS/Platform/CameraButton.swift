import SwiftUI
import UIKit

/// Takes one photo. It shows nothing on a device without a camera.
struct CameraButton: View {
    let title: String
    let take: @MainActor (Data) async -> Void

    @State private var isOpen = false

    var body: some View {
        if UIImagePickerController.isSourceTypeAvailable(.camera) {
            Button(title, systemImage: "camera") { isOpen = true }
                .fullScreenCover(isPresented: $isOpen) { Camera(finish: finish).ignoresSafeArea() }
        }
    }

    private func finish(with photo: UIImage?) {
        isOpen = false
        if let file = photo?.jpegData(compressionQuality: 0.7) { Task { await take(file) } }
    }
}

private struct Camera: UIViewControllerRepresentable {
    /// With nil if the member gave up.
    let finish: @MainActor (UIImage?) -> Void

    func makeCoordinator() -> CameraDelegate { CameraDelegate(finish: finish) }

    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        picker.sourceType = .camera
        picker.delegate = context.coordinator
        return picker
    }

    func updateUIViewController(_ picker: UIImagePickerController, context: Context) {}
}

@MainActor private final class CameraDelegate: NSObject, UIImagePickerControllerDelegate, UINavigationControllerDelegate
{
    private let finish: @MainActor (UIImage?) -> Void

    init(finish: @escaping @MainActor (UIImage?) -> Void) {
        self.finish = finish
    }

    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
        finish(info[.originalImage] as? UIImage)
    }

    func imagePickerControllerDidCancel(_ picker: UIImagePickerController) { finish(nil) }
}
