extension PickerStyle {
    public static var navigationLink: PickerStyle { .inline }
}

extension DatePickerComponents {
    public static var hourAndMinute: DatePickerComponents { .date }
}
