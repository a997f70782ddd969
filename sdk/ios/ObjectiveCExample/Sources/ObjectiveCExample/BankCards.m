#import "BankCards.h"

@import CollettaKit;

typedef NSDictionary<NSString *, id> Reply;
typedef void (^Success)(Reply *reply);
typedef void (^Failure)(NSError *error);

@implementation BankCards {
    CLTColletta *_colletta;
    CLTRunningCall *_awaiting;
    NSString *_user;
    void (^_show)(NSString *text);
}

- (instancetype)initWithServer:(NSURL *)server user:(NSString *)user show:(void (^)(NSString *))show {
    self = [super init];
    if (self) {
        _colletta = [[CLTColletta alloc] initWithServer:server];
        _user = [user copy];
        _show = [show copy];
    }
    return self;
}

- (void)requestCode {
    [_colletta.login registerUser:@{@"user": _user} success:[self saying:@"A code is on its way."] failure:self.failed];
}

- (void)activateWithCode:(NSString *)code pin:(NSString *)pin {
    Success activated = ^(Reply *reply) {
        [self signInWithPIN:pin];
    };
    [_colletta.login activateUser:@{@"user": _user, @"otp": code, @"pin": pin, @"pinAgain": pin}
                          success:activated
                          failure:[self waitingForApprovalThen:activated]];
}

- (void)signInWithPIN:(NSString *)pin {
    Success signedIn = ^(Reply *reply) {
        [self->_colletta enableBiometricsWithReason:@"Sign in without your PIN next time"
                                            success:[self saying:@"You are signed in."]
                                            failure:self.failed];
    };
    [_colletta.login login:@{@"user": _user, @"pin": pin} success:signedIn failure:self.failed];
}

- (void)signInWithFace {
    [_colletta loginWithBiometrics:_user
                            reason:@"Sign in"
                           success:[self saying:@"You are signed in."]
                           failure:self.failed];
}

- (void)signOut {
    if (_colletta.isSignedIn) {
        [_colletta.login logoutWithSuccess:[self saying:@"You are signed out."] failure:self.failed];
    }
}

/// By the general call. `[_colletta.cardInfo listCards:success:failure:]` does the same.
- (void)listCards {
    Success listed = ^(Reply *page) {
        for (Reply *card in page[@"items"]) {
            self->_show(card[@"label"]);
        }
    };
    [_colletta callWithService:@"cardinfo"
                     operation:@"listCards"
                        header:@{}
                   needsSignIn:YES
                           rid:nil
                       success:listed
                       failure:self.failed];
}

- (void)setCard:(NSString *)card locked:(BOOL)isLocked {
    Success changed = [self saying:isLocked ? @"The card is locked." : @"The card is unlocked."];
    [_colletta.control setCardControls:@{@"id": card, @"isFrozen": isLocked ? @YES : @NO}
                               success:changed
                               failure:[self waitingForApprovalThen:changed]];
}

- (void)pairWithLink:(NSString *)link {
    [_colletta pairWithLink:link name:@"Bank app" success:[self saying:@"This phone is paired."] failure:self.failed];
}

- (void)awaitApprovalAsking:(void (^)(NSString *, void (^)(BOOL)))ask {
    Success found = ^(Reply *page) {
        NSArray<Reply *> *pending = page[@"items"];
        Reply *approval = pending.firstObject;
        if (approval == nil) {
            [self awaitApprovalAsking:ask];
            return;
        }
        ask(approval[@"statement"], ^(BOOL accepts) {
            [self->_colletta decide:approval
                             accept:accepts
                             reason:@"Sign your answer"
                            success:[self saying:@"Your answer was sent."]
                            failure:self.failed];
        });
    };
    _awaiting = [_colletta pendingApprovalsWithWaitSeconds:50 success:found failure:self.failed];
}

- (void)stopAwaiting {
    [_awaiting cancel];
}

#pragma mark - Callbacks

- (Success)saying:(NSString *)text {
    return ^(Reply *reply) {
        self->_show(text);
    };
}

- (Failure)failed {
    return ^(NSError *error) {
        if (error.code != CLTFailureKindCancelled) {
            self->_show(error.localizedDescription);
        }
    };
}

- (Failure)waitingForApprovalThen:(Success)success {
    return ^(NSError *error) {
        if (error.code != CLTFailureKindApproval) {
            self.failed(error);
            return;
        }
        self->_show(@"Please approve this on your paired device.");
        [self->_colletta waitForApproval:error.userInfo[@"approval"] success:success failure:self.failed];
    };
}

@end
