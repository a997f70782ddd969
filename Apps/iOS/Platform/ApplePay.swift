import CollettaAPI
import CollettaModels
import PassKit
@preconcurrency import StripeApplePay
@preconcurrency import StripeCore

/// One payment. Stripe holds its delegate weakly, so the call to `run` is what keeps this alive.
@MainActor final class ApplePay: NSObject, ApplePayContextDelegate {
    private static let merchant = Bundle.main.object(forInfoDictionaryKey: "ApplePayMerchant") as? String ?? ""
    private static let country = Bundle.main.object(forInfoDictionaryKey: "ApplePayCountry") as? String ?? ""
    private static let unavailable = Problem(
        .wrongState, "This way to pay is not available just now. Try again, or choose another.")

    static var isAvailable: Bool { !merchant.isEmpty && StripeAPI.deviceSupportsApplePay() }

    private let payment: ApplePayment
    private var context: STPApplePayContext?
    private var outcome: CheckedContinuation<Bool, any Error>?

    init(_ payment: ApplePayment) {
        self.payment = payment
        super.init()
    }

    func run() async throws -> Bool {
        let request = StripeAPI.paymentRequest(
            withMerchantIdentifier: Self.merchant, country: Self.country, currency: payment.amount.currency.description)
        let amount = NSDecimalNumber(
            mantissa: UInt64(payment.amount.minor), exponent: -Int16(payment.amount.currency.decimals),
            isNegative: false)
        request.paymentSummaryItems = [PKPaymentSummaryItem(label: payment.label, amount: amount)]
        guard let made = STPApplePayContext(paymentRequest: request, delegate: self) else { throw Self.unavailable }
        made.apiClient = STPAPIClient(publishableKey: payment.publishableKey)
        context = made
        defer { context = nil }
        return try await withCheckedThrowingContinuation { continuation in
            outcome = continuation
            made.presentApplePay()
        }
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
        case .success: outcome?.resume(returning: true)
        case .userCancellation: outcome?.resume(returning: false)
        default: outcome?.resume(throwing: error ?? Self.unavailable)
        }
        outcome = nil
    }
}
