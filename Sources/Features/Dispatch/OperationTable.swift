import CollettaAPI

/// Every operation. REST and the OpenAPI document are made from this list, and the access tests walk it.
package let operationTable: [any APIOperation.Type] = runnables

private let runnables: [any Runnable.Type] = [
    GetInstallation.self, SetUpInstallation.self, GetSettings.self, UpdateSettings.self,

    SignUp.self, SignIn.self, SignOut.self, ListSessions.self, EndSession.self, EndOtherSessions.self,
    GetMe.self, UpdateProfile.self, ChangePhone.self, GetProfile.self, SearchPeople.self,
    ChangePassword.self, ChangeEmail.self, RequestPasswordReset.self, ResetPassword.self,
    RequestEmailVerification.self, VerifyEmail.self, CheckLink.self,
    CreateInvitation.self, ListInvitations.self, RevokeInvitation.self,
    ListMembers.self, UpdateMember.self, CreateMemberLink.self,

    StartPairing.self, ValidatePairing.self, GetPairing.self, RenewPairing.self, CreatePairingCode.self,
    GetPairingOffer.self, PairDevice.self, ListDevices.self, RemoveDevice.self,
    GetApproval.self, ListPendingApprovals.self, DecideApproval.self, ConfirmApproval.self, RemindOfApproval.self,
    WithdrawApproval.self, RenewApproval.self, GetEvidence.self,
    GetProtection.self, CreateGridCard.self, RemoveGridCard.self, TrustPayee.self, DistrustPayee.self,
    GetApprovalPolicy.self, UpdateApprovalPolicy.self, EndSubscription.self,
    ExportMyData.self, DeleteAccount.self,

    ListIdentities.self, RemoveIdentity.self, CreatePasskeyChallenge.self, AddPasskey.self, SignInWithPasskey.self,
    StartProviderSignIn.self, FinishProviderSignIn.self,

    RequestAppCode.self, CreateAppCode.self, ActivateApp.self, SignInWithPIN.self, EnableFingerprint.self,
    SignInWithFingerprint.self,
    ChangePIN.self, ListAppInstances.self, BlockAppInstance.self, BlockMembersApps.self,

    AddFriend.self, RemoveFriend.self, ListFriends.self, BlockMember.self, UnblockMember.self,
    CreateFriendLink.self, GetFriendLink.self, AcceptFriendLink.self,
    GetFeed.self, HideWish.self, HideFriend.self, GetHiddenFromFeed.self, CopyWish.self, RevealSurprise.self,
    PostComment.self, ListComments.self, DeleteComment.self,

    ListNotifications.self, CountUnreadNotifications.self, ReadNotification.self, ReadAllNotifications.self,
    HideNotification.self, GetDeliverySettings.self, ChooseDelivery.self, AddPushDevice.self, RemovePushDevice.self,

    SuggestProducts.self, GetProduct.self, ReadShopPage.self, ImportPicture.self,
    AddShopFeed.self, ListShopFeeds.self, RefreshShopFeed.self, RemoveShopFeed.self,

    UploadPicture.self, GetPicture.self,

    CreatePot.self, UpdatePot.self, ClosePot.self, DeletePot.self, GetPot.self, ListPots.self,
    AddBookmark.self, RemoveBookmark.self, ListBookmarks.self, PostUpdate.self, ListUpdates.self, DeleteUpdate.self,
    ReportPot.self, ListReports.self, DismissReport.self, TakeDownPot.self,

    GiveToPot.self, CancelPledge.self, RecordGift.self, VoidRecordedGift.self, GetGift.self, ListPotGifts.self,
    ListMyGifts.self,
    GetYearlyReceipt.self, GetPotStatistics.self, GetPotBankTransfer.self,
    RefundGift.self, ListOwedRefunds.self, PayRefundInCash.self, GetRefundClaim.self, ClaimRefund.self,
    CreateClaimLink.self,
    StopMonthlyGift.self, ReceiveStripeEvent.self, ListProviders.self, CheckProvider.self,
    GetWallet.self, ListWalletEntries.self, ExportWalletEntries.self, ListPotEntries.self, ExportPotEntries.self,
    CheckTransfer.self, SendTransfer.self, GetTransfer.self,

    GetSavedAccount.self, SaveAccount.self, ForgetAccount.self, UploadReceipt.self, GetReceipt.self,
    RequestPayout.self, GetPayout.self, ListMyPayouts.self, CancelPayout.self, ListSpending.self,
    ListPayouts.self, PayPayoutByHand.self, RejectPayout.self, CreatePayoutBatch.self, GetPayoutBatch.self,
    ListPayoutBatches.self,
    GetNextBatch.self, DownloadPayoutBatch.self, AllowBatchCopy.self, UpdatePayoutBatch.self,

    CreateOrganisation.self, ListOrganisations.self, GetOrganisation.self, RenameOrganisation.self,
    DeleteOrganisation.self,
    FundOrganisation.self, InviteToOrganisation.self, JoinOrganisation.self, SetOrganisationOwner.self,
    RemoveFromOrganisation.self,
    CreateGroup.self, UpdateGroup.self, DeleteGroup.self,
    SetJointRule.self, RemoveJointRule.self, ListProposals.self, GetProposal.self, AgreeToProposal.self,
    RejectProposal.self,

    CreateCard.self, GetCard.self, ListCards.self, SetCardState.self, AssignCard.self, RemoveCard.self,
    ListRequestedCards.self, ConfirmCard.self, RefuseCard.self,
    SetCardControls.self, GetOrganisationControls.self, SetOrganisationControls.self, TryCardControls.self,
    GetCardAlerts.self, SetCardAlerts.self,
    ListCardAuthorizations.self, ExportCardAuthorizations.self, GetCardStatistics.self,
    ReceiveIssuerMessage.self, ReceiveStripeAuthorization.self,

    UploadStatement.self, ChooseStatementLayout.self, ConfirmStatement.self, DiscardStatement.self, GetStatement.self,
    ListStatements.self, ReverseStatement.self, GetBankCoverage.self, DeclareQuietDays.self,
    ListWaitingVerdicts.self, EndVerdictWait.self, ListStaff.self, ConfirmStaff.self,
    ListBankLines.self, GetBankLine.self, AssignBankLine.self, ReverseAssignment.self, DecideDoubtfulLine.self,

    GetBooks.self, VerifyBooks.self, ListPotPeriods.self, ExportPotPeriods.self, ExportJournal.self,
    ListAuditRecords.self, ListFailingJobs.self, RetryJob.self, DiscardJob.self,

    TopUpSandboxWallet.self, AdvanceSandboxClock.self, ListSandboxOutbox.self, GetSandboxStatement.self,
    FinishPlayCheckout.self, PlayCardMessage.self,
]
