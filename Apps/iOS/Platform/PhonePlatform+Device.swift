import UIKit

extension PhonePlatform {
    var deviceName: String { UIDevice.current.name }
}
