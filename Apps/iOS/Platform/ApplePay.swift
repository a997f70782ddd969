import CollettaAPI
import CollettaModels
@preconcurrency import PassKit
@preconcurrency import StripeApplePay
@preconcurrency import StripeCore
import UIKit

/// One payment. Stripe holds its delegate weakly, so the call to `run` is what keeps this alive.
///
/// Stripe's `presentApplePay` does not tell whether the sheet appeared. So the sheet is shown here, and Stripe's
/// context is handed what happens on it.
@MainActor final class ApplePay: NSObject, ApplePayContextDelegate {
    private static let merchant = Bundle.main.object(forInfoDictionaryKey: "ApplePayMerchant") as? String ?? ""
    private static let country = Bundle.main.object(forInfoDictionaryKey: "ApplePayCountry") as? String ?? ""

    static var isAvailable: Bool { !merchant.isEmpty && StripeAPI.deviceSupportsApplePay() }

    private let payment: ApplePayment
    private let sheet = PaymentSheet()
    private let window: UIWindow?
    private var context: STPApplePayContext?

    init(_ payment: ApplePayment) {
        self.payment = payment
        window = UIApplication.shared.connectedScenes.compactMap { ($0 as? UIWindowScene)?.keyWindow }.first
        super.init()
    }

    func run() async throws -> Bool {
        let request = StripeAPI.paymentRequest(
            withMerchantIdentifier: Self.merchant, country: Self.country, currency: payment.amount.currency.description)
        let amount = NSDecimalNumber(
            mantissa: UInt64(payment.amount.minor), exponent: -Int16(payment.amount.currency.decimals),
            isNegative: false)
        request.paymentSummaryItems = [PKPaymentSummaryItem(label: payment.label, amount: amount)]
        guard let made = STPApplePayContext(paymentRequest: request, delegate: self) else {
            throw PaymentSheet.unavailable
        }
        made.apiClient = STPAPIClient(publishableKey: payment.publishableKey)
        context = made

        let controller = PKPaymentAuthorizationController(paymentRequest: request)
        controller.delegate = self
        defer {
            context = nil
            // A payment that outlasts the sheet's time ends with Stripe closing only its own, unshown sheet.
            controller.dismiss(completion: nil)
        }
        return try await sheet.outcome { await controller.present() }
    }

    func applePayContext(
        _ context: STPApplePayContext, didCreatePaymentMethod paymentMethod: StripeAPI.PaymentMethod,
        paymentInformation: PKPayment
    ) async throws -> String {
        payment.clientSecret
    }

    func applePayContext(
        _ context: STPApplePayContext, didCompleteWith status: STPApplePayContext.PaymentStatus, error: (any Error)?
    ) {
        switch status {
        case .success: sheet.finish(.success(true))
        case .userCancellation: sheet.finish(.success(false))
        default: sheet.finish(.failure(error ?? Problem(.wrongState, "The payment did not arrive")))
        }
    }
}

extension ApplePay: @preconcurrency PKPaymentAuthorizationControllerDelegate {
    func paymentAuthorizationController(
        _ controller: PKPaymentAuthorizationController, didAuthorizePayment payment: PKPayment,
        handler completion: @escaping (PKPaymentAuthorizationResult) -> Void
    ) {
        context?.paymentAuthorizationController(controller, didAuthorizePayment: payment, handler: completion)
    }

    func paymentAuthorizationControllerDidFinish(_ controller: PKPaymentAuthorizationController) {
        context?.paymentAuthorizationControllerDidFinish(controller)
    }

    /// PassKit does not promise to ask on the main thread, and Swift traps if an isolated method is called off it.
    nonisolated func presentationWindow(for controller: PKPaymentAuthorizationController) -> UIWindow? { window }
}
