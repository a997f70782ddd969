import CollettaClient
import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension URLSessionTransport {
    /// A redirect must not take a PIN to another host.
    static let refusingRedirects = URLSessionTransport(
        session: URLSession(configuration: .ephemeral, delegate: RedirectRefusal(), delegateQueue: nil))
}

private final class RedirectRefusal: NSObject, URLSessionTaskDelegate {
    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }
}
