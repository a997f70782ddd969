#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// What a bank's card screens do with CollettaKit. Each method tells its outcome through `show`.
@interface BankCards : NSObject

- (instancetype)initWithServer:(NSURL *)server user:(NSString *)user show:(void (^)(NSString *text))show;

- (void)requestCode;
- (void)activateWithCode:(NSString *)code pin:(NSString *)pin;
- (void)signInWithPIN:(NSString *)pin;
- (void)signInWithFace;
- (void)signOut;

- (void)listCards;
- (void)setCard:(NSString *)card locked:(BOOL)isLocked;

- (void)pairWithLink:(NSString *)link;
/// `ask` shows the statement to the member, and passes on their answer.
- (void)awaitApprovalAsking:(void (^)(NSString *statement, void (^answer)(BOOL accepts)))ask;
- (void)stopAwaiting;

@end

NS_ASSUME_NONNULL_END
