// Written by scripts/generate_javascript.py. Do not edit.

import type { FileContent, RequestOptions } from "./api.js";

import type {
  Page, ActivateAppInput, AgreeToProposalInput, AssignCardInput, ChangePINInput,
  ConfirmApprovalInput, CreateCardInput, CreateGroupInput, CreateOrganisationInput,
  DecideApprovalInput, DeleteGroupInput, GetApprovalInput, GetCardInput, GetCardAlertsInput,
  GetCardStatisticsInput, GetOrganisationInput, GetOrganisationControlsInput, GetPairingInput,
  GetPairingOfferInput, InviteToOrganisationInput, JoinOrganisationInput,
  ListCardAuthorizationsInput, ListCardsInput, ListNotificationsInput, ListPendingApprovalsInput,
  ListProposalsInput, PairDeviceInput, ReadNotificationInput, RejectProposalInput,
  RemindOfApprovalInput, RemoveCardInput, RemoveDeviceInput, RemoveFromOrganisationInput,
  RemoveJointRuleInput, RenewApprovalInput, RenewPairingInput, RequestAppCodeInput,
  SetCardAlertsInput, SetCardControlsInput, SetCardStateInput, SetJointRuleInput,
  SetOrganisationControlsInput, SetOrganisationOwnerInput, StartPairingInput, TryCardControlsInput,
  UpdateGroupInput, ValidatePairingInput, WithdrawApprovalInput, Approval, Card, CardAlerts,
  CardAuthorization, CardAuthorizationMerchant, CardControls, CardControlsHours, CardControlsLimit,
  CardDecline, CardFunding, CardLayer, CardMeter, CardStatistics, CardStatisticsCategoryTotal,
  CardStatisticsDailyTotal, CardVirtual, ControlsTrial, Device, Done, FingerprintToken, JointRule,
  Member, Money, Notice, Organisation, OrganisationGroup, OrganisationLabel, OrganisationMembership,
  OwnerReplacement, Pairing, PairingOffer, Person, PotLabel, Proposal
} from "./services.js";

export type {
  Page, ActivateAppInput, AgreeToProposalInput, AssignCardInput, ChangePINInput,
  ConfirmApprovalInput, CreateCardInput, CreateGroupInput, CreateOrganisationInput,
  DecideApprovalInput, DeleteGroupInput, GetApprovalInput, GetCardInput, GetCardAlertsInput,
  GetCardStatisticsInput, GetOrganisationInput, GetOrganisationControlsInput, GetPairingInput,
  GetPairingOfferInput, InviteToOrganisationInput, JoinOrganisationInput,
  ListCardAuthorizationsInput, ListCardsInput, ListNotificationsInput, ListPendingApprovalsInput,
  ListProposalsInput, PairDeviceInput, ReadNotificationInput, RejectProposalInput,
  RemindOfApprovalInput, RemoveCardInput, RemoveDeviceInput, RemoveFromOrganisationInput,
  RemoveJointRuleInput, RenewApprovalInput, RenewPairingInput, RequestAppCodeInput,
  SetCardAlertsInput, SetCardControlsInput, SetCardStateInput, SetJointRuleInput,
  SetOrganisationControlsInput, SetOrganisationOwnerInput, StartPairingInput, TryCardControlsInput,
  UpdateGroupInput, ValidatePairingInput, WithdrawApprovalInput, Approval, Card, CardAlerts,
  CardAuthorization, CardAuthorizationMerchant, CardControls, CardControlsHours, CardControlsLimit,
  CardDecline, CardFunding, CardLayer, CardMeter, CardStatistics, CardStatisticsCategoryTotal,
  CardStatisticsDailyTotal, CardVirtual, ControlsTrial, Device, Done, FingerprintToken, JointRule,
  Member, Money, Notice, Organisation, OrganisationGroup, OrganisationLabel, OrganisationMembership,
  OwnerReplacement, Pairing, PairingOffer, Person, PotLabel, Proposal
};

export interface Operations {
  /**
   * Accept another member's claim, which makes its payout. It may need approval.
   *
   * For members.
   *
   * `POST /v1/claims/{id}/acceptance`
   */
  acceptClaim(fields: AcceptClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Become friends by a link.
   *
   * For members.
   *
   * `POST /v1/friend-links/acceptance`
   */
  acceptFriendLink(fields: AcceptFriendLinkInput, options?: RequestOptions): Promise<Friendship>;
  /**
   * Join an organisation as a plain member, by an invitation's link.
   *
   * For members.
   *
   * `POST /v1/organisation-invitations/acceptance`
   */
  acceptOrganisationInvitation(fields: AcceptOrganisationInvitationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Take over a campaign that was offered.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/hand-over/acceptance`
   */
  acceptPotOffer(fields: AcceptPotOfferInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Activate an app with its one-time code, and set its PIN. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/app-instances`
   */
  activateApp(fields: ActivateAppInput, options?: RequestOptions): Promise<AppActivation>;
  /**
   * Add an account of the club's. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/bank-accounts`
   */
  addBankAccount(fields: AddBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Bookmark a campaign or wish.
   *
   * For members.
   *
   * `PUT /v1/bookmarks/{id}`
   */
  addBookmark(fields: AddBookmarkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Add an uploaded receipt to a payment by card.
   *
   * For members.
   *
   * `POST /v1/card-payments/{id}/receipts`
   */
  addCardReceipt(fields: AddCardReceiptInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Add a person to the register.
   *
   * For operators.
   *
   * `POST /v1/office/people`
   */
  addContact(fields: AddContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Ask someone to be friends. Asking back accepts.
   *
   * For members.
   *
   * `POST /v1/friends`
   */
  addFriend(fields: AddFriendInput, options?: RequestOptions): Promise<Friendship>;
  /**
   * Add a passkey. It may need approval.
   *
   * For members.
   *
   * `POST /v1/me/passkeys`
   */
  addPasskey(fields: AddPasskeyInput, options?: RequestOptions): Promise<Identity>;
  /**
   * Have pushes sent to this browser or phone.
   *
   * For members. Also for a paired device's token.
   *
   * `POST /v1/me/push-devices`
   */
  addPushDevice(fields: AddPushDeviceInput, options?: RequestOptions): Promise<PushDevice>;
  /**
   * Add a Google Merchant, Heureka or CSV feed.
   *
   * For operators.
   *
   * `POST /v1/office/feeds`
   */
  addShopFeed(fields: AddShopFeedInput, options?: RequestOptions): Promise<ShopFeed>;
  /**
   * Add wishes to one's list.
   *
   * For members.
   *
   * `POST /v1/wish-lists/{id}/wishes`
   */
  addToWishList(fields: AddToWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Take a gift that one made as a guest into one's account.
   *
   * For members.
   *
   * `POST /v1/me/adopted-gifts`
   */
  adoptGift(fields: AdoptGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Move time on, and run the jobs that are then due.
   *
   * For members. Only in a sandbox.
   *
   * `POST /v1/sandbox/clock`
   */
  advanceSandboxClock(fields: AdvanceSandboxClockInput, options?: RequestOptions): Promise<SandboxClock>;
  /**
   * Agree to another owner's step. It runs once enough have. It may need approval.
   *
   * For members.
   *
   * `POST /v1/proposals/{id}/agreement`
   */
  agreeToProposal(fields: AgreeToProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * Allow one more download of a batch's file. It has the same message id. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/payout-batches/{id}/copies`
   */
  allowBatchCopy(fields: AllowBatchCopyInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Add a note or an invoice to a bank line.
   *
   * For operators.
   *
   * `PUT /v1/office/bank-lines/{id}`
   */
  annotateBankLine(fields: AnnotateBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Send a claim back to its claimant with a question.
   *
   * For members.
   *
   * `POST /v1/claims/{id}/question`
   */
  askBackClaim(fields: AskBackClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Ask the operators for an account, by a member's link.
   *
   * For anyone.
   *
   * `POST /v1/join-requests`
   */
  askToJoin(fields: AskToJoinInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Assign an unmatched line. Assign part of it several times to split it. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/bank-lines/{id}/assignments`
   */
  assignBankLine(fields: AssignBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Assign several bank lines. One approval covers them all, and the club's own filing needs none. It may need
   * approval.
   *
   * For operators.
   *
   * `POST /v1/office/assignments`
   */
  assignBankLines(fields: AssignBankLinesInput, options?: RequestOptions): Promise<AssignedLines>;
  /**
   * Give an organisation's card to a holder and a group. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/cards/{id}/assignment`
   */
  assignCard(fields: AssignCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Block an app instance for good, and sign it out.
   *
   * For members.
   *
   * `POST /v1/app-instances/{id}/block`
   */
  blockAppInstance(fields: BlockAppInstanceInput, options?: RequestOptions): Promise<Done>;
  /**
   * Block someone: no friendship, requests or comments, and no sight of one's wishes.
   *
   * For members.
   *
   * `PUT /v1/blocks/{username}`
   */
  blockMember(fields: BlockMemberInput, options?: RequestOptions): Promise<Done>;
  /**
   * Block all of a member's app instances.
   *
   * For operators.
   *
   * `POST /v1/office/members/{username}/app-block`
   */
  blockMembersApps(fields: BlockMembersAppsInput, options?: RequestOptions): Promise<Done>;
  /**
   * Take back one's request, until it is in a batch.
   *
   * For members.
   *
   * `POST /v1/payouts/{id}/cancellation`
   */
  cancelPayout(fields: CancelPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Withdraw one's pending pledge. Money that still arrives with its reference counts as a gift.
   *
   * For anyone.
   *
   * `POST /v1/gifts/{id}/cancellation`
   */
  cancelPledge(fields: CancelPledgeInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Take back one's word to bring a wish.
   *
   * For anyone.
   *
   * `POST /v1/reservations/cancellation`
   */
  cancelReservation(fields: CancelReservationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change one's e-mail address. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me/email`
   */
  changeEmail(fields: ChangeEmailInput, options?: RequestOptions): Promise<Member>;
  /**
   * In an app's sign-in: change its PIN.
   *
   * For members.
   *
   * `PUT /v1/me/app-pin`
   */
  changePIN(fields: ChangePINInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change one's password, which ends all other sign-ins. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me/password`
   */
  changePassword(fields: ChangePasswordInput, options?: RequestOptions): Promise<Done>;
  /**
   * Set one's phone number, or remove it. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me/phone`
   */
  changePhone(fields?: ChangePhoneInput, options?: RequestOptions): Promise<Member>;
  /**
   * Ask whether an invitation or one-time link still works, without using it.
   *
   * For anyone.
   *
   * `GET /v1/links`
   */
  checkLink(fields: CheckLinkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Poll a provider now. A failure is in the reply's `error`.
   *
   * For operators.
   *
   * `POST /v1/office/providers/{name}/check`
   */
  checkProvider(fields: CheckProviderInput, options?: RequestOptions): Promise<Provider>;
  /**
   * Check a transfer without sending it.
   *
   * For members.
   *
   * `POST /v1/transfers/overview`
   */
  checkTransfer(fields: CheckTransferInput, options?: RequestOptions): Promise<TransferOverview>;
  /**
   * Choose mail and push for some kinds of notification.
   *
   * For members.
   *
   * `PUT /v1/me/delivery`
   */
  chooseDelivery(fields: ChooseDeliveryInput, options?: RequestOptions): Promise<DeliverySettings>;
  /**
   * Say how a statement is to be read. Once it is confirmed, that holds for later files like it.
   *
   * For operators.
   *
   * `PUT /v1/office/statements/{id}/layout`
   */
  chooseStatementLayout(fields: ChooseStatementLayoutInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Name the bank account for a refund that has none. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/refunds/{id}/claim`
   */
  claimRefund(fields: ClaimRefundInput, options?: RequestOptions): Promise<RefundClaim>;
  /**
   * Free one's wish, without learning whether anyone meant to bring it.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/reservation`
   */
  clearReservation(fields: ClearReservationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Close an empty account, or open it again. It may need approval.
   *
   * For operators.
   *
   * `PUT /v1/office/bank-accounts/{id}/closing`
   */
  closeBankAccount(fields: CloseBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Close one's campaign or wish. All or nothing refunds every gift. It may need approval.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/closure`
   */
  closePot(fields: ClosePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Close a year. Any later change of it is a correction. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/books/closed-years`
   */
  closeYear(fields: CloseYearInput, options?: RequestOptions): Promise<ClosedYear>;
  /**
   * Accept with a one-time code, the grid card or the password.
   *
   * For anyone.
   *
   * `POST /v1/approvals/{id}/confirmation`
   */
  confirmApproval(fields: ConfirmApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Tie a requested card to its issuer's token, and so activate it. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/cards/{id}/confirmation`
   */
  confirmCard(fields: ConfirmCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Import a member list that was previewed.
   *
   * For operators.
   *
   * `POST /v1/office/people-imports/{id}/confirmation`
   */
  confirmPeopleImport(fields: ConfirmPeopleImportInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * Confirm, after a restore, that the list of staff is right. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/staff/confirmation`
   */
  confirmStaff(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Book an uploaded statement. A long one goes on in the background. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/statements/{id}/confirmation`
   */
  confirmStatement(fields: ConfirmStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Preview a statement's file for another account.
   *
   * For operators.
   *
   * `POST /v1/office/statements/{id}/copies`
   */
  copyStatement(fields: CopyStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Make a wish of one's own from another, for friends and with no deadline.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/copies`
   */
  copyWish(fields: CopyWishInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Count one's unread notifications.
   *
   * For members.
   *
   * `GET /v1/notifications/unread`
   */
  countUnreadNotifications(fields?: Record<string, never>, options?: RequestOptions): Promise<UnreadCount>;
  /**
   * Have an activation code shown, as where no mail or SMS is sent. It may need approval.
   *
   * For members.
   *
   * `POST /v1/me/app-code`
   */
  createAppCode(fields?: Record<string, never>, options?: RequestOptions): Promise<PairingCode>;
  /**
   * Register a card, or ask for a virtual one. It may need approval.
   *
   * For members.
   *
   * `POST /v1/cards`
   */
  createCard(fields: CreateCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Get the key with which Stripe's frames show a card's number.
   *
   * For members.
   *
   * `POST /v1/cards/{id}/key`
   */
  createCardKey(fields: CreateCardKeyInput, options?: RequestOptions): Promise<CardKey>;
  /**
   * Add a category. If one of that name and kind exists, that is the reply.
   *
   * For operators.
   *
   * `POST /v1/office/categories`
   */
  createCategory(fields: CreateCategoryInput, options?: RequestOptions): Promise<BookCategory>;
  /**
   * Claim an expense from an organisation or a campaign.
   *
   * For members.
   *
   * `POST /v1/claims`
   */
  createClaim(fields: CreateClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Get the link by which a giver claims a refund. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/refunds/{id}/claim-link`
   */
  createClaimLink(fields: CreateClaimLinkInput, options?: RequestOptions): Promise<ClaimLink>;
  /**
   * Ask people for dues, or for any other sum.
   *
   * For operators.
   *
   * `POST /v1/office/dues`
   */
  createDues(fields: CreateDuesInput, options?: RequestOptions): Promise<Dues>;
  /**
   * Make a link that lets any member become one's friend for 14 days. It replaces the last.
   *
   * For members.
   *
   * `POST /v1/friend-links`
   */
  createFriendLink(fields?: Record<string, never>, options?: RequestOptions): Promise<MemberLink>;
  /**
   * Make a grid card, which replaces any earlier one. It may need approval.
   *
   * For members.
   *
   * `POST /v1/me/grid-card`
   */
  createGridCard(fields?: Record<string, never>, options?: RequestOptions): Promise<GridCard>;
  /**
   * Make a group. It may need approval.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/groups`
   */
  createGroup(fields: CreateGroupInput, options?: RequestOptions): Promise<OrganisationGroup>;
  /**
   * Invite people. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/invitations`
   */
  createInvitation(fields?: CreateInvitationInput, options?: RequestOptions): Promise<Invitation>;
  /**
   * Make a link to hand to a member, for where there is no mail server. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/members/{username}/links`
   */
  createMemberLink(fields: CreateMemberLinkInput, options?: RequestOptions): Promise<MemberLink>;
  /**
   * Make an organisation, and be its first owner.
   *
   * For members.
   *
   * `POST /v1/organisations`
   */
  createOrganisation(fields: CreateOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Invite people into an organisation by e-mail or link.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/invitations`
   */
  createOrganisationInvitation(fields: CreateOrganisationInvitationInput, options?: RequestOptions): Promise<OrganisationInvitation>;
  /**
   * Make the one-time code for a member whom neither SMS nor mail can reach. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/members/{username}/pairing-code`
   */
  createPairingCode(fields: CreatePairingCodeInput, options?: RequestOptions): Promise<PairingCode>;
  /**
   * Start adding or using a passkey.
   *
   * For anyone.
   *
   * `POST /v1/passkey-challenges`
   */
  createPasskeyChallenge(fields?: Record<string, never>, options?: RequestOptions): Promise<PasskeyChallenge>;
  /**
   * Put the requested payouts, and the refunds owed to known accounts, in a batch of at most 200. It may need
   * approval.
   *
   * For operators.
   *
   * `POST /v1/office/payout-batches`
   */
  createPayoutBatch(fields?: CreatePayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Start a campaign or make a wish.
   *
   * For members.
   *
   * `POST /v1/pots`
   */
  createPot(fields: CreatePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Make a rule for bank lines. It takes up to 1,000 waiting lines at once. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/rules`
   */
  createRule(fields: CreateRuleInput, options?: RequestOptions): Promise<Rule>;
  /**
   * Make a wish list.
   *
   * For members.
   *
   * `POST /v1/wish-lists`
   */
  createWishList(fields: CreateWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Accept or decline with a paired device's signature.
   *
   * For anyone. Also for a paired device's token.
   *
   * `POST /v1/approvals/{id}/decision`
   */
  decideApproval(fields: DecideApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Say whether a doubtful line repeats an earlier one. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/bank-lines/{id}/decision`
   */
  decideDoubtfulLine(fields: DecideDoubtfulLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Accept a request to join, which makes the account, or decline it.
   *
   * For operators.
   *
   * `PUT /v1/office/join-requests/{id}`
   */
  decideJoinRequest(fields: DecideJoinRequestInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Say that the books lack no line of some past days. It counts as a statement, and is undone like one. It may
   * need approval.
   *
   * For operators.
   *
   * `POST /v1/office/bank-coverage/quiet-days`
   */
  declareQuietDays(fields: DeclareQuietDaysInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Decline a claim for good.
   *
   * For members.
   *
   * `POST /v1/claims/{id}/refusal`
   */
  declineClaim(fields: DeclineClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Delete one's account, once no money is left in it. The books keep the amounts. It may need approval.
   *
   * For members.
   *
   * `POST /v1/me/deletion`
   */
  deleteAccount(fields: DeleteAccountInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a comment, as its author, the campaign or wish's owner or an operator.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/comments/{comment}`
   */
  deleteComment(fields: DeleteCommentInput, options?: RequestOptions): Promise<Done>;
  /**
   * Withdraw dues of which nothing is paid.
   *
   * For operators.
   *
   * `DELETE /v1/office/dues/{id}`
   */
  deleteDues(fields: DeleteDuesInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a group that has no cards.
   *
   * For members.
   *
   * `DELETE /v1/groups/{id}`
   */
  deleteGroup(fields: DeleteGroupInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete an organisation that has no money left, with its cards and campaigns. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/organisations/{id}`
   */
  deleteOrganisation(fields: DeleteOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Erase one's campaign or wish and refund the money still in it. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}`
   */
  deletePot(fields: DeletePotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a rule. What it has assigned stays.
   *
   * For operators.
   *
   * `DELETE /v1/office/rules/{id}`
   */
  deleteRule(fields: DeleteRuleInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete an update of one's campaign or wish.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/updates/{update}`
   */
  deleteUpdate(fields: DeleteUpdateInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete one's wish list, or leave it to its other host. Its wishes stay.
   *
   * For members.
   *
   * `DELETE /v1/wish-lists/{id}`
   */
  deleteWishList(fields: DeleteWishListInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change a payment's note or category, or say that its receipt is lost.
   *
   * For members.
   *
   * `PUT /v1/card-payments/{id}`
   */
  describeCardPayment(fields: DescribeCardPaymentInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Give up a message that cannot be delivered.
   *
   * For operators.
   *
   * `DELETE /v1/office/jobs/{id}`
   */
  discardJob(fields: DiscardJobInput, options?: RequestOptions): Promise<Done>;
  /**
   * Drop a statement that was not confirmed.
   *
   * For operators.
   *
   * `DELETE /v1/office/statements/{id}`
   */
  discardStatement(fields: DiscardStatementInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop showing a pledge. Its money still counts if it comes.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/pledges/{pledge}`
   */
  dismissPledge(fields: DismissPledgeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Dismiss a report.
   *
   * For operators.
   *
   * `DELETE /v1/office/reports/{id}`
   */
  dismissReport(fields: DismissReportInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop trusting a payee. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/me/trusted-payees/{id}`
   */
  distrustPayee(fields: DistrustPayeeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Download a batch's outstanding payouts for the bank. It works once, and is recorded.
   *
   * For operators.
   *
   * `GET /v1/office/payout-batches/{id}/file`
   */
  downloadPayoutBatch(fields: DownloadPayoutBatchInput, options?: RequestOptions): Promise<Blob>;
  /**
   * In an app's sign-in: get a token that stands in for its PIN.
   *
   * For members.
   *
   * `POST /v1/me/app-fingerprint`
   */
  enableFingerprint(fields?: Record<string, never>, options?: RequestOptions): Promise<FingerprintToken>;
  /**
   * End all of one's other sign-ins.
   *
   * For members.
   *
   * `DELETE /v1/sessions`
   */
  endOtherSessions(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Withdraw or decline the offer of a campaign.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/hand-over`
   */
  endPotOffer(fields: EndPotOfferInput, options?: RequestOptions): Promise<Done>;
  /**
   * End one of one's sign-ins.
   *
   * For members.
   *
   * `DELETE /v1/sessions/{id}`
   */
  endSession(fields: EndSessionInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a member's devices, grid card, passkeys, linked accounts, trusted payees and phone number, as when they
   * have lost them. It may need approval.
   *
   * For operators.
   *
   * `DELETE /v1/office/members/{username}/protection`
   */
  endSubscription(fields: EndSubscriptionInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop waiting for the bank. It has missed its goal, and its gifts are refunded. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/verdicts/{id}`
   */
  endVerdictWait(fields: EndVerdictWaitInput, options?: RequestOptions): Promise<Done>;
  /**
   * Erase a person. Bank lines and issued receipts stay, as part of the books.
   *
   * For operators.
   *
   * `DELETE /v1/office/people/{id}`
   */
  eraseContact(fields: EraseContactInput, options?: RequestOptions): Promise<Done>;
  /**
   * Download the report as PDF or as a workbook.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/report/file`
   */
  exportAnnualReport(fields: ExportAnnualReportInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download at most 100,000 bank lines as CSV.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bank-line-export`
   */
  exportBankLines(fields?: ExportBankLinesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download payments by card as CSV.
   *
   * For members.
   *
   * `GET /v1/card-authorizations/export`
   */
  exportCardAuthorizations(fields?: ExportCardAuthorizationsInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the register as CSV.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/people-export`
   */
  exportContacts(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the journal, of at most 200,000 entries, with all wallets as one account.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/journal`
   */
  exportJournal(fields: ExportJournalInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download one's data as JSON.
   *
   * For members.
   *
   * `GET /v1/me/export`
   */
  exportMyData(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a pot's statement as CSV.
   *
   * For members.
   *
   * `GET /v1/pots/{id}/entries/export`
   */
  exportPotEntries(fields: ExportPotEntriesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the report on all pots as CSV.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/pots/export`
   */
  exportPotPeriods(fields: ExportPotPeriodsInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a wallet's statement as CSV.
   *
   * For members.
   *
   * `GET /v1/me/wallet/entries/export`
   */
  exportWalletEntries(fields?: ExportWalletEntriesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Pay one's pending gift by play card or play bitcoin.
   *
   * For anyone. Only in a sandbox.
   *
   * `POST /v1/sandbox/checkouts/{id}`
   */
  finishPlayCheckout(fields: FinishPlayCheckoutInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Finish signing in with a provider, or linking it. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/provider-sign-ins/completion`
   */
  finishProviderSignIn(fields: FinishProviderSignInInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Remove one's saved bank account. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/me/bank-account`
   */
  forgetAccount(fields?: ForgetAccountInput, options?: RequestOptions): Promise<Done>;
  /**
   * Move money from one's wallet into that of one's organisation. It may need approval.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/deposits`
   */
  fundOrganisation(fields: FundOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Report on the club's money in a period.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/report`
   */
  getAnnualReport(fields: GetAnnualReportInput, options?: RequestOptions): Promise<AnnualReport>;
  /**
   * Download the logo on a white square of 512 pixels, as PNG.
   *
   * For anyone.
   *
   * `GET /v1/site/app-icon`
   */
  getAppIcon(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's approval, or wait for its outcome.
   *
   * For anyone. Also for a paired device's token.
   *
   * `GET /v1/approvals/{id}`
   */
  getApproval(fields: GetApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Read what needs approval.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/approval-policy`
   */
  getApprovalPolicy(fields?: Record<string, never>, options?: RequestOptions): Promise<ApprovalPolicy>;
  /**
   * Read which days the statements cover, and where they prove the books.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bank-coverage`
   */
  getBankCoverage(fields?: GetBankCoverageInput, options?: RequestOptions): Promise<BankCoverage>;
  /**
   * Read a bank line, with suggestions.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bank-lines/{id}`
   */
  getBankLine(fields: GetBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Read the totals of the books.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books`
   */
  getBooks(fields?: Record<string, never>, options?: RequestOptions): Promise<Books>;
  /**
   * Read a card, its controls and what is left of its limits.
   *
   * For members.
   *
   * `GET /v1/cards/{id}`
   */
  getCard(fields: GetCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Read one's alerts for a card, a group or an organisation.
   *
   * For members.
   *
   * `GET /v1/card-alerts`
   */
  getCardAlerts(fields?: GetCardAlertsInput, options?: RequestOptions): Promise<CardAlerts>;
  /**
   * Work out what covering the fee adds to a gift by card.
   *
   * For anyone.
   *
   * `GET /v1/card-fee`
   */
  getCardFee(fields: GetCardFeeInput, options?: RequestOptions): Promise<Money>;
  /**
   * Read one payment by card, with its receipts.
   *
   * For members.
   *
   * `GET /v1/card-payments/{id}`
   */
  getCardPayment(fields: GetCardPaymentInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Sum payments by day and category, for the last 30 days unless told otherwise.
   *
   * For members.
   *
   * `GET /v1/card-authorizations/statistics`
   */
  getCardStatistics(fields?: GetCardStatisticsInput, options?: RequestOptions): Promise<CardStatistics>;
  /**
   * Read what one has told Stripe for one's cards.
   *
   * For members.
   *
   * `GET /v1/me/cardholder`
   */
  getCardholder(fields?: Record<string, never>, options?: RequestOptions): Promise<Cardholder>;
  /**
   * Read a claim, as its claimant, an owner or the staff.
   *
   * For members.
   *
   * `GET /v1/claims/{id}`
   */
  getClaim(fields: GetClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Read a person's entry in the register.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/people/{id}`
   */
  getContact(fields: GetContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Read how one's notifications are delivered.
   *
   * For members. Also for a paired device's token.
   *
   * `GET /v1/me/delivery`
   */
  getDeliverySettings(fields?: Record<string, never>, options?: RequestOptions): Promise<DeliverySettings>;
  /**
   * Download a donation receipt, as its giver or the staff.
   *
   * For anyone.
   *
   * `GET /v1/donation-receipts/{id}`
   */
  getDonationReceiptFile(fields: GetDonationReceiptFileInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read how far dues are paid.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/dues/{id}`
   */
  getDues(fields: GetDuesInput, options?: RequestOptions): Promise<Dues>;
  /**
   * Download letters to those who have not paid, as PDF.
   *
   * For operators.
   *
   * `GET /v1/office/dues/{id}/letters`
   */
  getDuesLetters(fields: GetDuesLettersInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read how one's approval was decided.
   *
   * For members.
   *
   * `GET /v1/approvals/{id}/evidence`
   */
  getEvidence(fields: GetEvidenceInput, options?: RequestOptions): Promise<Evidence>;
  /**
   * List the wishes of all one's friends, newest first.
   *
   * For members.
   *
   * `GET /v1/feed`
   */
  getFeed(fields?: GetFeedInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * Read which of the first steps are done.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/first-steps`
   */
  getFirstSteps(fields?: Record<string, never>, options?: RequestOptions): Promise<FirstSteps>;
  /**
   * See whose friend link this is.
   *
   * For anyone.
   *
   * `GET /v1/friend-links`
   */
  getFriendLink(fields: GetFriendLinkInput, options?: RequestOptions): Promise<Person>;
  /**
   * Read one's own gift.
   *
   * For anyone.
   *
   * `GET /v1/gifts/{id}`
   */
  getGift(fields: GetGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * See whether updates are mailed to a guest.
   *
   * For anyone.
   *
   * `GET /v1/gifts/{id}/updates`
   */
  getGiftUpdates(fields: GetGiftUpdatesInput, options?: RequestOptions): Promise<GiftUpdates>;
  /**
   * List what one has hidden: the newest 100 of each.
   *
   * For members.
   *
   * `GET /v1/feed/hidden`
   */
  getHiddenFromFeed(fields?: Record<string, never>, options?: RequestOptions): Promise<HiddenFromFeed>;
  /**
   * Describe this server.
   *
   * For anyone.
   *
   * `GET /v1/installation`
   */
  getInstallation(fields?: Record<string, never>, options?: RequestOptions): Promise<Installation>;
  /**
   * Read which address an invitation is for.
   *
   * For anyone.
   *
   * `GET /v1/invitations/address`
   */
  getInvitedAddress(fields: GetInvitedAddressInput, options?: RequestOptions): Promise<InvitedAddress>;
  /**
   * See what became of one's request to join.
   *
   * For anyone.
   *
   * `GET /v1/join-requests/{id}`
   */
  getJoinRequest(fields: GetJoinRequestInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Download the logo as PNG.
   *
   * For anyone.
   *
   * `GET /v1/site/logo`
   */
  getLogo(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's own account.
   *
   * For members.
   *
   * `GET /v1/me`
   */
  getMe(fields?: Record<string, never>, options?: RequestOptions): Promise<Member>;
  /**
   * List what the next batch of payouts would take, and what is held back.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/next-payout-batch`
   */
  getNextBatch(fields?: Record<string, never>, options?: RequestOptions): Promise<NextBatch>;
  /**
   * Read an organisation's members and groups, as its member or the staff.
   *
   * For members.
   *
   * `GET /v1/organisations/{id}`
   */
  getOrganisation(fields: GetOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Read the layers on all of an organisation's cards, or on a group's.
   *
   * For members.
   *
   * `GET /v1/organisations/{id}/controls`
   */
  getOrganisationControls(fields: GetOrganisationControlsInput, options?: RequestOptions): Promise<Page<CardLayer>>;
  /**
   * Read which organisation an invitation leads into.
   *
   * For anyone.
   *
   * `GET /v1/organisation-invitations/offer`
   */
  getOrganisationOffer(fields: GetOrganisationOfferInput, options?: RequestOptions): Promise<OrganisationOffer>;
  /**
   * Read one's dues and how to pay them, with the key of one's private link.
   *
   * For anyone.
   *
   * `GET /v1/dues/{id}`
   */
  getOwnDues(fields: GetOwnDuesInput, options?: RequestOptions): Promise<OwnDues>;
  /**
   * Read a pairing that this sign-in started. The id `latest` names the last one.
   *
   * For members.
   *
   * `GET /v1/pairings/{id}`
   */
  getPairing(fields: GetPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Ask whether a pairing token still works, without using it.
   *
   * For anyone.
   *
   * `GET /v1/pairing-offers`
   */
  getPairingOffer(fields: GetPairingOfferInput, options?: RequestOptions): Promise<PairingOffer>;
  /**
   * Read a payout, as its requester or the staff.
   *
   * For members.
   *
   * `GET /v1/payouts/{id}`
   */
  getPayout(fields: GetPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Read a batch of payouts.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/payout-batches/{id}`
   */
  getPayoutBatch(fields: GetPayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Download a picture as JPEG.
   *
   * For anyone.
   *
   * `GET /v1/pictures/{id}`
   */
  getPicture(fields: GetPictureInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read a pot.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}`
   */
  getPot(fields: GetPotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Get a pot's own payment details, as for a poster.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/bank-transfer`
   */
  getPotBankTransfer(fields: GetPotBankTransferInput, options?: RequestOptions): Promise<BankTransfer>;
  /**
   * Read the offer of a campaign, as its owner or its receiver.
   *
   * For members.
   *
   * `GET /v1/pots/{id}/hand-over`
   */
  getPotOffer(fields: GetPotOfferInput, options?: RequestOptions): Promise<PotOffer>;
  /**
   * Read the statistics of a pot's gifts.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/statistics`
   */
  getPotStatistics(fields: GetPotStatisticsInput, options?: RequestOptions): Promise<PotStatistics>;
  /**
   * Read a suggested product.
   *
   * For members.
   *
   * `GET /v1/products/{id}`
   */
  getProduct(fields: GetProductInput, options?: RequestOptions): Promise<Product>;
  /**
   * Read a public profile.
   *
   * For anyone.
   *
   * `GET /v1/users/{username}`
   */
  getProfile(fields: GetProfileInput, options?: RequestOptions): Promise<Profile>;
  /**
   * Read what an owner of one's organisation has asked for.
   *
   * For members.
   *
   * `GET /v1/proposals/{id}`
   */
  getProposal(fields: GetProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * Read one's devices, grid card and trusted payees.
   *
   * For members.
   *
   * `GET /v1/me/protection`
   */
  getProtection(fields?: Record<string, never>, options?: RequestOptions): Promise<Protection>;
  /**
   * Download a receipt, as its uploader, an owner or the staff.
   *
   * For members.
   *
   * `GET /v1/receipts/{id}`
   */
  getReceipt(fields: GetReceiptInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the receipts that were not mailed, as one PDF.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/receipt-years/{year}/letters`
   */
  getReceiptLetters(fields: GetReceiptLettersInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a photographed receipt as an upright JPEG.
   *
   * For members.
   *
   * `GET /v1/receipts/{id}/picture`
   */
  getReceiptPicture(fields: GetReceiptPictureInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read what is printed on donation receipts.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/receipt-wording`
   */
  getReceiptWording(fields?: Record<string, never>, options?: RequestOptions): Promise<ReceiptWording>;
  /**
   * Read how far a year's donation receipts are.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/receipt-years/{year}`
   */
  getReceiptYear(fields: GetReceiptYearInput, options?: RequestOptions): Promise<ReceiptYear>;
  /**
   * Read a refund by its claim link.
   *
   * For anyone.
   *
   * `GET /v1/refunds/{id}/claim`
   */
  getRefundClaim(fields: GetRefundClaimInput, options?: RequestOptions): Promise<RefundClaim>;
  /**
   * Get a play camt.053 statement that pays the pending bank pledges and the batched payouts.
   *
   * For operators and auditors. Only in a sandbox.
   *
   * `GET /v1/sandbox/statement`
   */
  getSandboxStatement(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's saved bank account.
   *
   * For members.
   *
   * `GET /v1/me/bank-account`
   */
  getSavedAccount(fields?: GetSavedAccountInput, options?: RequestOptions): Promise<SavedAccount>;
  /**
   * Read the settings.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/settings`
   */
  getSettings(fields?: Record<string, never>, options?: RequestOptions): Promise<Settings>;
  /**
   * Read who runs this site, and its texts.
   *
   * For anyone.
   *
   * `GET /v1/site`
   */
  getSiteDetails(fields?: Record<string, never>, options?: RequestOptions): Promise<SiteDetails>;
  /**
   * Read a statement's preview or progress.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/statements/{id}`
   */
  getStatement(fields: GetStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Download a statement's file as it came.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/statements/{id}/file`
   */
  getStatementFile(fields: GetStatementFileInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read a transfer that one sent or got.
   *
   * For members.
   *
   * `GET /v1/transfers/{id}`
   */
  getTransfer(fields: GetTransferInput, options?: RequestOptions): Promise<Transfer>;
  /**
   * Read one's wallet and how to top it up.
   *
   * For members.
   *
   * `GET /v1/me/wallet`
   */
  getWallet(fields?: GetWalletInput, options?: RequestOptions): Promise<Wallet>;
  /**
   * Read a wish list.
   *
   * For anyone.
   *
   * `GET /v1/wish-lists/{id}`
   */
  getWishList(fields: GetWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Sum up one's gifts of a calendar year.
   *
   * For members.
   *
   * `GET /v1/me/receipts/{year}`
   */
  getYearlyReceipt(fields: GetYearlyReceiptInput, options?: RequestOptions): Promise<YearlyReceipt>;
  /**
   * Give from the wallet, or start a gift by bank, card or bitcoin. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/pots/{id}/gifts`
   */
  giveToPot(fields: GiveToPotInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Hand a campaign over, with its money. Unless one owns the receiver, it waits for their consent. It may need
   * approval.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/hand-over`
   */
  handOverPot(fields: HandOverPotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Hide all of a friend's wishes, or show them again.
   *
   * For members.
   *
   * `PUT /v1/feed/friends/{username}`
   */
  hideFriend(fields: HideFriendInput, options?: RequestOptions): Promise<Done>;
  /**
   * Hide a notification.
   *
   * For members.
   *
   * `DELETE /v1/notifications/{id}`
   */
  hideNotification(fields: HideNotificationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Hide a wish from one's feed, or show it again.
   *
   * For members.
   *
   * `PUT /v1/feed/wishes/{id}`
   */
  hideWish(fields: HideWishInput, options?: RequestOptions): Promise<Done>;
  /**
   * Import a member list from CSV or Excel.
   *
   * For operators.
   *
   * `POST /v1/office/people/import`
   */
  importPeople(fields: ImportPeopleInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * Fetch a picture from the web, as if it were uploaded.
   *
   * For members.
   *
   * `POST /v1/picture-imports`
   */
  importPicture(fields: ImportPictureInput, options?: RequestOptions): Promise<Picture>;
  /**
   * Mail an invitation to each member in the register who has no account.
   *
   * For operators.
   *
   * `POST /v1/office/people-invitations`
   */
  inviteContacts(fields?: Record<string, never>, options?: RequestOptions): Promise<Mailing>;
  /**
   * Invite a member into an organisation.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/members`
   */
  inviteToOrganisation(fields: InviteToOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Make a receipt for one donation, and mail it.
   *
   * For operators.
   *
   * `POST /v1/office/people/{id}/receipts`
   */
  issueReceipt(fields: IssueReceiptInput, options?: RequestOptions): Promise<DonationReceipt>;
  /**
   * Make a receipt for each giver of a year, and mail it. It goes on in the background.
   *
   * For operators.
   *
   * `POST /v1/office/receipt-years/{year}/issue`
   */
  issueYearlyReceipts(fields: IssueYearlyReceiptsInput, options?: RequestOptions): Promise<ReceiptYear>;
  /**
   * Accept an organisation's invitation.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/acceptance`
   */
  joinOrganisation(fields: JoinOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Object to an owner's replacement.
   *
   * For members.
   *
   * `DELETE /v1/organisations/{id}/owner-replacements/{username}`
   */
  keepOwner(fields: KeepOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Take one's name off a surprise for two, as its second person.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/partner`
   */
  leaveSurprise(fields: LeaveSurpriseInput, options?: RequestOptions): Promise<Done>;
  /**
   * List the names of all organisations, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/organisations`
   */
  listAllOrganisations(fields?: ListAllOrganisationsInput, options?: RequestOptions): Promise<Page<OrganisationLabel>>;
  /**
   * List one's app instances.
   *
   * For members.
   *
   * `GET /v1/app-instances`
   */
  listAppInstances(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<AppInstance>>;
  /**
   * Read the audit log, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/audit`
   */
  listAuditRecords(fields?: ListAuditRecordsInput, options?: RequestOptions): Promise<Page<AuditRecord>>;
  /**
   * List the club's accounts.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bank-accounts`
   */
  listBankAccounts(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ClubAccount>>;
  /**
   * List or search bank lines, the latest day first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bank-lines`
   */
  listBankLines(fields?: ListBankLinesInput, options?: RequestOptions): Promise<Page<BankLine>>;
  /**
   * List one's friends' birthdays of the next 30 days, the nearest first.
   *
   * For members.
   *
   * `GET /v1/birthdays`
   */
  listBirthdays(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ComingBirthday>>;
  /**
   * List the present and earlier bitcoin keys, with their gap limits.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/bitcoin-keys`
   */
  listBitcoinKeys(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<BitcoinKey>>;
  /**
   * List bookmarked pots, the last saved first.
   *
   * For members.
   *
   * `GET /v1/bookmarks`
   */
  listBookmarks(fields?: ListBookmarksInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * List the payments of a card, a group, an organisation or oneself, newest first.
   *
   * For members.
   *
   * `GET /v1/card-authorizations`
   */
  listCardAuthorizations(fields?: ListCardAuthorizationsInput, options?: RequestOptions): Promise<Page<CardAuthorization>>;
  /**
   * List the cards that one holds, or those that one may see in an organisation.
   *
   * For members.
   *
   * `GET /v1/cards`
   */
  listCards(fields?: ListCardsInput, options?: RequestOptions): Promise<Page<Card>>;
  /**
   * List all categories, income first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/categories`
   */
  listCategories(fields?: ListCategoriesInput, options?: RequestOptions): Promise<Page<BookCategory>>;
  /**
   * List who is asked, and what each has paid.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/dues/{id}/people`
   */
  listCharges(fields: ListChargesInput, options?: RequestOptions): Promise<Page<Charge>>;
  /**
   * List what one may claim from, the likeliest first.
   *
   * For members.
   *
   * `GET /v1/claim-sources`
   */
  listClaimSources(fields?: ListClaimSourcesInput, options?: RequestOptions): Promise<Page<ClaimSource>>;
  /**
   * List one's own claims, or those that one may answer, newest first.
   *
   * For members.
   *
   * `GET /v1/claims`
   */
  listClaims(fields?: ListClaimsInput, options?: RequestOptions): Promise<Page<Claim>>;
  /**
   * List the closed years, the latest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/closed-years`
   */
  listClosedYears(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ClosedYear>>;
  /**
   * List a pot's comments, newest first.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/comments`
   */
  listComments(fields: ListCommentsInput, options?: RequestOptions): Promise<Page<PotComment>>;
  /**
   * List or search the register of people, by name.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/people`
   */
  listContacts(fields?: ListContactsInput, options?: RequestOptions): Promise<Page<Contact>>;
  /**
   * List one's paired devices.
   *
   * For members. Also for a paired device's token.
   *
   * `GET /v1/devices`
   */
  listDevices(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Device>>;
  /**
   * List the club's campaigns, and any other whose gifts are marked as donations.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/donation-pots`
   */
  listDonationMarks(fields?: ListDonationMarksInput, options?: RequestOptions): Promise<Page<DonationMark>>;
  /**
   * List donation receipts, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/donation-receipts`
   */
  listDonationReceipts(fields?: ListDonationReceiptsInput, options?: RequestOptions): Promise<Page<DonationReceipt>>;
  /**
   * List a person's latest 1,000 donations.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/people/{id}/donations`
   */
  listDonations(fields: ListDonationsInput, options?: RequestOptions): Promise<Page<Donation>>;
  /**
   * List dues, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/dues`
   */
  listDues(fields?: ListDuesInput, options?: RequestOptions): Promise<Page<Dues>>;
  /**
   * List background work that is failing.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/jobs`
   */
  listFailingJobs(fields?: ListFailingJobsInput, options?: RequestOptions): Promise<Page<FailingJob>>;
  /**
   * List one's friends, or the people in another relation.
   *
   * For members.
   *
   * `GET /v1/friends`
   */
  listFriends(fields?: ListFriendsInput, options?: RequestOptions): Promise<Page<Person>>;
  /**
   * List what else has arrived for one's gift, such as each month's, newest first.
   *
   * For anyone.
   *
   * `GET /v1/gifts/{id}/payments`
   */
  listFurtherPayments(fields: ListFurtherPaymentsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List one's passkeys and linked accounts.
   *
   * For members.
   *
   * `GET /v1/me/identities`
   */
  listIdentities(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Identity>>;
  /**
   * List the invitations that still work.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/invitations`
   */
  listInvitations(fields?: ListInvitationsInput, options?: RequestOptions): Promise<Page<Invitation>>;
  /**
   * List the requests to join that wait.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/join-requests`
   */
  listJoinRequests(fields?: ListJoinRequestsInput, options?: RequestOptions): Promise<Page<JoinRequest>>;
  /**
   * List members, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/members`
   */
  listMembers(fields?: ListMembersInput, options?: RequestOptions): Promise<Page<Member>>;
  /**
   * List the payments by card that lack a receipt, newest first.
   *
   * For members.
   *
   * `GET /v1/missing-receipts`
   */
  listMissingReceipts(fields?: ListMissingReceiptsInput, options?: RequestOptions): Promise<Page<CardAuthorization>>;
  /**
   * List one's own donation receipts, newest first.
   *
   * For members.
   *
   * `GET /v1/me/donation-receipts`
   */
  listMyDonationReceipts(fields?: ListMyDonationReceiptsInput, options?: RequestOptions): Promise<Page<DonationReceipt>>;
  /**
   * List one's gifts and pledges, newest first.
   *
   * For members.
   *
   * `GET /v1/me/gifts`
   */
  listMyGifts(fields?: ListMyGiftsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List the payouts that one asked for, newest first.
   *
   * For members.
   *
   * `GET /v1/payouts`
   */
  listMyPayouts(fields?: ListMyPayoutsInput, options?: RequestOptions): Promise<Page<Payout>>;
  /**
   * List one's notifications, newest first.
   *
   * For members.
   *
   * `GET /v1/notifications`
   */
  listNotifications(fields?: ListNotificationsInput, options?: RequestOptions): Promise<Page<Notice>>;
  /**
   * List an organisation's invitations that still work, as its owner.
   *
   * For members.
   *
   * `GET /v1/organisations/{id}/invitations`
   */
  listOrganisationInvitations(fields: ListOrganisationInvitationsInput, options?: RequestOptions): Promise<Page<OrganisationInvitation>>;
  /**
   * List the organisations that one is in, or invited to.
   *
   * For members.
   *
   * `GET /v1/organisations`
   */
  listOrganisations(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Organisation>>;
  /**
   * List the refunds that are still owed.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/refunds`
   */
  listOwedRefunds(fields?: ListOwedRefundsInput, options?: RequestOptions): Promise<Page<Refund>>;
  /**
   * List batches of payouts, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/payout-batches`
   */
  listPayoutBatches(fields?: ListPayoutBatchesInput, options?: RequestOptions): Promise<Page<PayoutBatch>>;
  /**
   * List payouts, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/payouts`
   */
  listPayouts(fields?: ListPayoutsInput, options?: RequestOptions): Promise<Page<Payout>>;
  /**
   * List one's pending approvals, oldest first, or wait for one.
   *
   * For members. Also for a paired device's token.
   *
   * `GET /v1/approvals`
   */
  listPendingApprovals(fields?: ListPendingApprovalsInput, options?: RequestOptions): Promise<Page<Approval>>;
  /**
   * List the transfers that were lately promised to one's pot, newest first.
   *
   * For members.
   *
   * `GET /v1/pots/{id}/pledges`
   */
  listPledges(fields: ListPledgesInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List a pot's movements, as its owner or the staff.
   *
   * For members.
   *
   * `GET /v1/pots/{id}/entries`
   */
  listPotEntries(fields: ListPotEntriesInput, options?: RequestOptions): Promise<Page<WalletEntry>>;
  /**
   * List the gifts that a pot got, newest first.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/gifts`
   */
  listPotGifts(fields: ListPotGiftsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * Report on each pot that held or moved money in a period. A page may be short although more follow.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/pots`
   */
  listPotPeriods(fields: ListPotPeriodsInput, options?: RequestOptions): Promise<Page<PotPeriod>>;
  /**
   * Browse or search pots.
   *
   * For anyone.
   *
   * `GET /v1/pots`
   */
  listPots(fields?: ListPotsInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * List what waits for other owners, oldest first.
   *
   * For members.
   *
   * `GET /v1/organisations/{id}/proposals`
   */
  listProposals(fields: ListProposalsInput, options?: RequestOptions): Promise<Page<Proposal>>;
  /**
   * List the providers and how their polls go.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/providers`
   */
  listProviders(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Provider>>;
  /**
   * List the rates that members have.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/rates`
   */
  listRates(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<RateInUse>>;
  /**
   * List the entries behind a figure of the report, the latest day first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/report/entries`
   */
  listReportEntries(fields: ListReportEntriesInput, options?: RequestOptions): Promise<Page<ReportEntry>>;
  /**
   * List open reports, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/reports`
   */
  listReports(fields?: ListReportsInput, options?: RequestOptions): Promise<Page<Report>>;
  /**
   * List the cards that wait to be checked with their issuer.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/cards`
   */
  listRequestedCards(fields?: ListRequestedCardsInput, options?: RequestOptions): Promise<Page<Card>>;
  /**
   * List the rules for bank lines.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/rules`
   */
  listRules(fields?: ListRulesInput, options?: RequestOptions): Promise<Page<Rule>>;
  /**
   * List the messages sent to oneself, newest first.
   *
   * For members. Only in a sandbox.
   *
   * `GET /v1/sandbox/outbox`
   */
  listSandboxOutbox(fields?: ListSandboxOutboxInput, options?: RequestOptions): Promise<Page<OutboxMessage>>;
  /**
   * List one's sign-ins.
   *
   * For members.
   *
   * `GET /v1/sessions`
   */
  listSessions(fields?: ListSessionsInput, options?: RequestOptions): Promise<Page<Session>>;
  /**
   * List the shop feeds.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/feeds`
   */
  listShopFeeds(fields?: ListShopFeedsInput, options?: RequestOptions): Promise<Page<ShopFeed>>;
  /**
   * List where a campaign's money went, newest first.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/spending`
   */
  listSpending(fields: ListSpendingInput, options?: RequestOptions): Promise<Page<Spending>>;
  /**
   * List the operators and auditors who are not suspended.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/staff`
   */
  listStaff(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Member>>;
  /**
   * List uploaded statements, newest first.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/statements`
   */
  listStatements(fields?: ListStatementsInput, options?: RequestOptions): Promise<Page<StatementImport>>;
  /**
   * List the last 100 suppliers that one has paid.
   *
   * For members.
   *
   * `GET /v1/suppliers`
   */
  listSuppliers(fields?: ListSuppliersInput, options?: RequestOptions): Promise<Page<Supplier>>;
  /**
   * List the oldest 1,000 waiting lines that have a sure suggestion.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/sure-bank-lines`
   */
  listSureLines(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<BankLine>>;
  /**
   * List a pot's updates, newest first.
   *
   * For anyone.
   *
   * `GET /v1/pots/{id}/updates`
   */
  listUpdates(fields: ListUpdatesInput, options?: RequestOptions): Promise<Page<PotUpdate>>;
  /**
   * List the pots whose verdict waits for the bank, the 100 longest overdue.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/verdicts`
   */
  listWaitingVerdicts(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<WaitingVerdict>>;
  /**
   * List a wallet's movements, newest first.
   *
   * For members.
   *
   * `GET /v1/me/wallet/entries`
   */
  listWalletEntries(fields?: ListWalletEntriesInput, options?: RequestOptions): Promise<Page<WalletEntry>>;
  /**
   * List one's wish lists, newest first.
   *
   * For members.
   *
   * `GET /v1/wish-lists`
   */
  listWishLists(fields?: ListWishListsInput, options?: RequestOptions): Promise<Page<WishListLabel>>;
  /**
   * Change the club's bank. Payers are shown this account from now on, and references work on every account. It
   * may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/bank-accounts/{id}/main`
   */
  makeAccountMain(fields: MakeAccountMainInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Have Stripe make a requested card. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/cards/{id}/making`
   */
  makeCard(fields: MakeCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Say whether gifts to a campaign or wish are donations to the club.
   *
   * For operators.
   *
   * `PUT /v1/office/donation-pots/{id}`
   */
  markDonations(fields: MarkDonationsInput, options?: RequestOptions): Promise<DonationMark>;
  /**
   * Merge two entries of one person.
   *
   * For operators.
   *
   * `POST /v1/office/people/{id}/merges`
   */
  mergeContacts(fields: MergeContactsInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Read what a share link opens.
   *
   * For anyone.
   *
   * `GET /v1/share-links`
   */
  openShareLink(fields: OpenShareLinkInput, options?: RequestOptions): Promise<Shared>;
  /**
   * Pair a device with a pairing's token, by its P-256 key or as a passkey.
   *
   * For anyone.
   *
   * `POST /v1/devices`
   */
  pairDevice(fields: PairDeviceInput, options?: RequestOptions): Promise<Device>;
  /**
   * Keep a request out of batches and from being cancelled, to send it by hand. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/payouts/{id}/by-hand`
   */
  payPayoutByHand(fields: PayPayoutByHandInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Record that an owed refund was paid from the cash box. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/refunds/{id}/cash-payment`
   */
  payRefundInCash(fields: PayRefundInCashInput, options?: RequestOptions): Promise<Done>;
  /**
   * Play the issuer of a card that one may see.
   *
   * For members. Only in a sandbox.
   *
   * `POST /v1/sandbox/card-authorizations`
   */
  playCardMessage(fields: PlayCardMessageInput, options?: RequestOptions): Promise<CardDecision>;
  /**
   * Comment on a campaign or wish.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/comments`
   */
  postComment(fields: PostCommentInput, options?: RequestOptions): Promise<PotComment>;
  /**
   * Post an update, which is sent to those who gave.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/updates`
   */
  postUpdate(fields: PostUpdateInput, options?: RequestOptions): Promise<PotUpdate>;
  /**
   * Upload a member list and see what it would change.
   *
   * For operators.
   *
   * `POST /v1/office/people-imports`
   */
  previewPeopleImport(fields: PreviewPeopleImportInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * See which bank lines a rule would match.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/rule-preview`
   */
  previewRule(fields?: PreviewRuleInput, options?: RequestOptions): Promise<RulePreview>;
  /**
   * Mark all notifications as read.
   *
   * For members.
   *
   * `DELETE /v1/notifications/unread`
   */
  readAllNotifications(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Mark a notification as read.
   *
   * For members.
   *
   * `POST /v1/notifications/{id}/reading`
   */
  readNotification(fields: ReadNotificationInput, options?: RequestOptions): Promise<Notice>;
  /**
   * Read the product on a shop's page.
   *
   * For members.
   *
   * `GET /v1/shop-page`
   */
  readShopPage(fields: ReadShopPageInput, options?: RequestOptions): Promise<Product>;
  /**
   * Take a signed message from a card issuer, and decide a request.
   *
   * For anyone.
   *
   * `POST /v1/webhooks/issuer`
   */
  receiveIssuerMessage(fields: ReceiveIssuerMessageInput, options?: RequestOptions): Promise<CardDecision>;
  /**
   * Decide a signed authorization request from Stripe Issuing.
   *
   * For anyone.
   *
   * `POST /v1/webhooks/stripe-issuing`
   */
  receiveStripeAuthorization(fields: ReceiveStripeAuthorizationInput, options?: RequestOptions): Promise<StripeIssuingReply>;
  /**
   * Take a signed event from Stripe.
   *
   * For anyone.
   *
   * `POST /v1/webhooks/stripe`
   */
  receiveStripeEvent(fields: ReceiveStripeEventInput, options?: RequestOptions): Promise<Done>;
  /**
   * Record a gift in cash, or give from the club's money. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/pots/{id}/gifts`
   */
  recordGift(fields: RecordGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Fetch a feed again now.
   *
   * For operators.
   *
   * `POST /v1/office/feeds/{id}/refresh`
   */
  refreshShopFeed(fields: RefreshShopFeedInput, options?: RequestOptions): Promise<ShopFeed>;
  /**
   * Refund a gift, as its campaign or wish's owner or an operator. It may need approval.
   *
   * For members.
   *
   * `POST /v1/gifts/{id}/refunds`
   */
  refundGift(fields: RefundGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Remove a card that is only requested.
   *
   * For operators.
   *
   * `DELETE /v1/office/cards/{id}`
   */
  refuseCard(fields: RefuseCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace a receipt by one with today's name, address and wording.
   *
   * For operators.
   *
   * `POST /v1/office/donation-receipts/{id}/replacement`
   */
  reissueReceipt(fields: ReissueReceiptInput, options?: RequestOptions): Promise<DonationReceipt>;
  /**
   * Refuse a request, or record that the bank refused a payout. Its money is free again once it cannot have left.
   * It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/payouts/{id}/rejection`
   */
  rejectPayout(fields: RejectPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * End an owner's step that is waiting.
   *
   * For members.
   *
   * `POST /v1/proposals/{id}/rejection`
   */
  rejectProposal(fields: RejectProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * End the wait of another member's payout to a new account. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/payouts/{id}/release`
   */
  releasePayout(fields: ReleasePayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Notify the devices again, or have a new code sent.
   *
   * For anyone.
   *
   * `POST /v1/approvals/{id}/reminders`
   */
  remindOfApproval(fields: RemindOfApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Mail those who have not paid, at most once a day.
   *
   * For operators.
   *
   * `POST /v1/office/dues/{id}/reminders`
   */
  remindOfDues(fields: RemindOfDuesInput, options?: RequestOptions): Promise<Mailing>;
  /**
   * Remove a bookmark.
   *
   * For members.
   *
   * `DELETE /v1/bookmarks/{id}`
   */
  removeBookmark(fields: RemoveBookmarkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a card for good. Its payments stay.
   *
   * For members.
   *
   * `DELETE /v1/cards/{id}`
   */
  removeCard(fields: RemoveCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a receipt of a payment by card.
   *
   * For members.
   *
   * `DELETE /v1/card-payments/{id}/receipts/{receipt}`
   */
  removeCardReceipt(fields: RemoveCardReceiptInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Revoke a device. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/devices/{id}`
   */
  removeDevice(fields: RemoveDeviceInput, options?: RequestOptions): Promise<Done>;
  /**
   * End a friendship, or decline or withdraw a request.
   *
   * For members.
   *
   * `DELETE /v1/friends/{username}`
   */
  removeFriend(fields: RemoveFriendInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/organisations/{id}/members/{username}`
   */
  removeFromOrganisation(fields: RemoveFromOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Take a wish off one's list. The wish itself stays.
   *
   * For members.
   *
   * `DELETE /v1/wish-lists/{id}/wishes/{wish}`
   */
  removeFromWishList(fields: RemoveFromWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Void one's grid card. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/me/grid-card`
   */
  removeGridCard(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a passkey or linked account. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/me/identities/{id}`
   */
  removeIdentity(fields: RemoveIdentityInput, options?: RequestOptions): Promise<Done>;
  /**
   * Let each owner act alone. It may need approval.
   *
   * For members.
   *
   * `DELETE /v1/organisations/{id}/joint-rule`
   */
  removeJointRule(fields: RemoveJointRuleInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Remove the logo.
   *
   * For operators.
   *
   * `DELETE /v1/office/site/logo`
   */
  removeLogo(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Stop pushes to a device.
   *
   * For members.
   *
   * `DELETE /v1/me/push-devices/{id}`
   */
  removePushDevice(fields: RemovePushDeviceInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a feed and its products.
   *
   * For operators.
   *
   * `DELETE /v1/office/feeds/{id}`
   */
  removeShopFeed(fields: RemoveShopFeedInput, options?: RequestOptions): Promise<Done>;
  /**
   * Rename an organisation.
   *
   * For members.
   *
   * `PUT /v1/organisations/{id}`
   */
  renameOrganisation(fields: RenameOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Ask anew for an approval that expired, once and within a day.
   *
   * For members.
   *
   * `POST /v1/approvals/{id}/renewal`
   */
  renewApproval(fields: RenewApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Get a new token, which voids the last one.
   *
   * For members.
   *
   * `POST /v1/pairings/{id}/renewal`
   */
  renewPairing(fields: RenewPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Replace an absent owner in 30 days, unless an owner objects. It may need approval.
   *
   * For members.
   *
   * `POST /v1/organisations/{id}/owner-replacements`
   */
  replaceAbsentOwner(fields: ReplaceAbsentOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Report a campaign or wish to the operator.
   *
   * For anyone.
   *
   * `POST /v1/pots/{id}/reports`
   */
  reportPot(fields: ReportPotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Have a six-digit code sent that activates an app. The answer is the same for an unknown address.
   *
   * For anyone.
   *
   * `POST /v1/app-codes`
   */
  requestAppCode(fields: RequestAppCodeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Have a link mailed that confirms one's address.
   *
   * For members.
   *
   * `POST /v1/email-verifications`
   */
  requestEmailVerification(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Have a reset link mailed. The answer is the same whether or not the account exists.
   *
   * For anyone.
   *
   * `POST /v1/password-resets`
   */
  requestPasswordReset(fields: RequestPasswordResetInput, options?: RequestOptions): Promise<Done>;
  /**
   * Ask for a payout from one's wallet or campaign. It may need approval.
   *
   * For members.
   *
   * `POST /v1/payouts`
   */
  requestPayout(fields: RequestPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Say that one will bring a wish oneself.
   *
   * For anyone.
   *
   * `POST /v1/reservations`
   */
  reserveWish(fields: ReserveWishInput, options?: RequestOptions): Promise<Reservation>;
  /**
   * Set a new password with a reset link's token, which ends all other sign-ins and removes passkeys and linked
   * accounts. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/password-resets/completion`
   */
  resetPassword(fields: ResetPasswordInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Try a failing job again now.
   *
   * For operators.
   *
   * `POST /v1/office/jobs/{id}/retry`
   */
  retryJob(fields: RetryJobInput, options?: RequestOptions): Promise<Done>;
  /**
   * Reveal one's surprise to the person it is for.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/reveal`
   */
  revealSurprise(fields: RevealSurpriseInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Undo an assignment, so its money is unmatched again. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/assignments/{id}/reversal`
   */
  reverseAssignment(fields: ReverseAssignmentInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Undo a booked statement by opposite entries. A long one goes on in the background. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/statements/{id}/reversal`
   */
  reverseStatement(fields: ReverseStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Revoke an invitation.
   *
   * For operators.
   *
   * `DELETE /v1/office/invitations/{id}`
   */
  revokeInvitation(fields: RevokeInvitationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Revoke an invitation into an organisation.
   *
   * For members.
   *
   * `DELETE /v1/organisations/{id}/invitations/{invitation}`
   */
  revokeOrganisationInvitation(fields: RevokeOrganisationInvitationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Save one's bank account. Earlier payouts keep the account that they had. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me/bank-account`
   */
  saveAccount(fields: SaveAccountInput, options?: RequestOptions): Promise<SavedAccount>;
  /**
   * Give the details that Stripe needs for one's cards. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me/cardholder`
   */
  saveCardholder(fields: SaveCardholderInput, options?: RequestOptions): Promise<Cardholder>;
  /**
   * Find people by name or username.
   *
   * For members.
   *
   * `GET /v1/users`
   */
  searchPeople(fields: SearchPeopleInput, options?: RequestOptions): Promise<Page<Person>>;
  /**
   * Send money to another member's wallet. It may need approval.
   *
   * For members.
   *
   * `POST /v1/transfers`
   */
  sendTransfer(fields: SendTransferInput, options?: RequestOptions): Promise<Transfer>;
  /**
   * Set a year's whole budget.
   *
   * For operators.
   *
   * `PUT /v1/office/budgets/{year}`
   */
  setBudget(fields: SetBudgetInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace one's alerts for a card, a group or an organisation.
   *
   * For members.
   *
   * `PUT /v1/card-alerts`
   */
  setCardAlerts(fields: SetCardAlertsInput, options?: RequestOptions): Promise<CardAlerts>;
  /**
   * Change some of the caller's own controls on a card, or replace all. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/cards/{id}/controls`
   */
  setCardControls(fields: SetCardControlsInput, options?: RequestOptions): Promise<Card>;
  /**
   * Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/cards/{id}/state`
   */
  setCardState(fields: SetCardStateInput, options?: RequestOptions): Promise<Card>;
  /**
   * Set what one person is asked for. It cannot be less than they have paid.
   *
   * For operators.
   *
   * `PUT /v1/office/dues/{id}/people/{person}`
   */
  setCharge(fields: SetChargeInput, options?: RequestOptions): Promise<Charge>;
  /**
   * Start or stop the updates that are mailed to a guest.
   *
   * For anyone.
   *
   * `PUT /v1/gifts/{id}/updates`
   */
  setGiftUpdates(fields: SetGiftUpdatesInput, options?: RequestOptions): Promise<GiftUpdates>;
  /**
   * Set when other owners must agree. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/organisations/{id}/joint-rule`
   */
  setJointRule(fields: SetJointRuleInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Set what an organisation pays back for a kilometre.
   *
   * For members.
   *
   * `PUT /v1/organisations/{id}/mileage-rate`
   */
  setMileageRate(fields: SetMileageRateInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/organisations/{id}/controls`
   */
  setOrganisationControls(fields: SetOrganisationControlsInput, options?: RequestOptions): Promise<Page<CardLayer>>;
  /**
   * Make a member an owner, or an owner a plain member. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/organisations/{id}/members/{username}`
   */
  setOrganisationOwner(fields: SetOrganisationOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Change what is printed on new donation receipts.
   *
   * For operators.
   *
   * `PUT /v1/office/receipt-wording`
   */
  setReceiptWording(fields?: SetReceiptWordingInput, options?: RequestOptions): Promise<ReceiptWording>;
  /**
   * Set up a live installation and make its first operator.
   *
   * For anyone.
   *
   * `POST /v1/installation`
   */
  setUpInstallation(fields: SetUpInstallationInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Ask to see the number of a card that one holds. It may need approval.
   *
   * For members.
   *
   * `POST /v1/cards/{id}/number`
   */
  showCardNumber(fields: ShowCardNumberInput, options?: RequestOptions): Promise<CardNumberAccess>;
  /**
   * Sign in. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/sessions`
   */
  signIn(fields: SignInInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with an app's fingerprint token.
   *
   * For anyone.
   *
   * `POST /v1/app-sessions/fingerprint`
   */
  signInWithFingerprint(fields: SignInWithFingerprintInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with an app's PIN.
   *
   * For anyone.
   *
   * `POST /v1/app-sessions`
   */
  signInWithPIN(fields: SignInWithPINInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with a passkey.
   *
   * For anyone.
   *
   * `POST /v1/passkey-sessions`
   */
  signInWithPasskey(fields: SignInWithPasskeyInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign out.
   *
   * For members.
   *
   * `DELETE /v1/sessions/current`
   */
  signOut(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Create an account and sign in.
   *
   * For anyone.
   *
   * `POST /v1/users`
   */
  signUp(fields: SignUpInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Go on without the blocks that the Bitcoin node has pruned.
   *
   * For operators.
   *
   * `POST /v1/office/bitcoin-keys/{id}/skip-missing-blocks`
   */
  skipMissingBlocks(fields: SkipMissingBlocksInput, options?: RequestOptions): Promise<Done>;
  /**
   * Accept the terms, and have a six-digit code sent. It may need approval.
   *
   * For members.
   *
   * `POST /v1/pairings`
   */
  startPairing(fields: StartPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Start signing in with a provider or, as a member, linking it. It may need approval.
   *
   * For anyone.
   *
   * `POST /v1/provider-sign-ins`
   */
  startProviderSignIn(fields: StartProviderSignInInput, options?: RequestOptions): Promise<ProviderRedirect>;
  /**
   * Object to one's own replacement, by the link from its mail.
   *
   * For anyone.
   *
   * `POST /v1/owner-objections`
   */
  stayOwner(fields: StayOwnerInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop one's monthly gift, named by any of its payments.
   *
   * For anyone.
   *
   * `DELETE /v1/gifts/{id}/monthly`
   */
  stopMonthlyGift(fields: StopMonthlyGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Stop watching an earlier bitcoin key.
   *
   * For operators.
   *
   * `POST /v1/office/bitcoin-keys/{id}/stop-watching`
   */
  stopWatchingBitcoinKey(fields: StopWatchingBitcoinKeyInput, options?: RequestOptions): Promise<Done>;
  /**
   * Suggest up to eight products for the start of a title.
   *
   * For members.
   *
   * `GET /v1/products`
   */
  suggestProducts(fields: SuggestProductsInput, options?: RequestOptions): Promise<Page<Product>>;
  /**
   * Hide and close a campaign or wish for good, and refund the money still in it. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/pots/{id}/takedown`
   */
  takeDownPot(fields: TakeDownPotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Thank all who gave to one's campaign or wish, or to a surprise for oneself.
   *
   * For members.
   *
   * `POST /v1/pots/{id}/thanks`
   */
  thankGivers(fields: ThankGiversInput, options?: RequestOptions): Promise<PotUpdate>;
  /**
   * Put play money in one's wallet.
   *
   * For members. Only in a sandbox.
   *
   * `POST /v1/sandbox/top-ups`
   */
  topUpSandboxWallet(fields: TopUpSandboxWalletInput, options?: RequestOptions): Promise<Wallet>;
  /**
   * Trust a member, or else a bank account. It may need approval.
   *
   * For members.
   *
   * `POST /v1/me/trusted-payees`
   */
  trustPayee(fields?: TrustPayeeInput, options?: RequestOptions): Promise<TrustedPayee>;
  /**
   * Try controls on past payments. Nothing is changed.
   *
   * For members.
   *
   * `POST /v1/card-controls/trial`
   */
  tryCardControls(fields: TryCardControlsInput, options?: RequestOptions): Promise<ControlsTrial>;
  /**
   * Lift a block.
   *
   * For members.
   *
   * `DELETE /v1/blocks/{username}`
   */
  unblockMember(fields: UnblockMemberInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change what needs approval. What is left out stays as it is. It may need approval.
   *
   * For operators.
   *
   * `PUT /v1/office/approval-policy`
   */
  updateApprovalPolicy(fields?: UpdateApprovalPolicyInput, options?: RequestOptions): Promise<ApprovalPolicy>;
  /**
   * Change an account. Only its name can change once a statement of it is booked. It may need approval.
   *
   * For operators.
   *
   * `PUT /v1/office/bank-accounts/{id}`
   */
  updateBankAccount(fields: UpdateBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Change a category.
   *
   * For operators.
   *
   * `PUT /v1/office/categories/{id}`
   */
  updateCategory(fields: UpdateCategoryInput, options?: RequestOptions): Promise<BookCategory>;
  /**
   * Change one's claim and send it again.
   *
   * For members.
   *
   * `PUT /v1/claims/{id}`
   */
  updateClaim(fields: UpdateClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Correct a person's entry.
   *
   * For operators.
   *
   * `PUT /v1/office/people/{id}`
   */
  updateContact(fields: UpdateContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Set a group's name and admin. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/groups/{id}`
   */
  updateGroup(fields: UpdateGroupInput, options?: RequestOptions): Promise<OrganisationGroup>;
  /**
   * Change a member's role, suspend them or let them back in. It may need approval.
   *
   * For operators.
   *
   * `PUT /v1/office/members/{username}`
   */
  updateMember(fields: UpdateMemberInput, options?: RequestOptions): Promise<Member>;
  /**
   * Mark an unknown batch as sent or refused, or turn a refused one into a file or send it again. It may need
   * approval.
   *
   * For operators.
   *
   * `PUT /v1/office/payout-batches/{id}`
   */
  updatePayoutBatch(fields: UpdatePayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Edit one's campaign or wish. A field that is left out keeps its value. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/pots/{id}`
   */
  updatePot(fields: UpdatePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Edit one's profile. A field that is left out keeps its value. It may need approval.
   *
   * For members.
   *
   * `PUT /v1/me`
   */
  updateProfile(fields?: UpdateProfileInput, options?: RequestOptions): Promise<Member>;
  /**
   * Change the settings. The IBAN, start date and opening balance are fixed once a statement is booked. It may
   * need approval.
   *
   * For operators.
   *
   * `PUT /v1/office/settings`
   */
  updateSettings(fields?: UpdateSettingsInput, options?: RequestOptions): Promise<Settings>;
  /**
   * Change the site's texts, colour and features. A field that is left out keeps its value, and an empty one is
   * cleared.
   *
   * For operators.
   *
   * `PUT /v1/office/site`
   */
  updateSiteDetails(fields?: UpdateSiteDetailsInput, options?: RequestOptions): Promise<SiteDetails>;
  /**
   * Edit one's wish list. A field that is left out keeps its value.
   *
   * For members.
   *
   * `PUT /v1/wish-lists/{id}`
   */
  updateWishList(fields: UpdateWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Set the logo from an SVG, PNG, JPEG, WebP or HEIC picture.
   *
   * For operators.
   *
   * `PUT /v1/office/site/logo`
   */
  uploadLogo(fields: UploadLogoInput, options?: RequestOptions): Promise<Done>;
  /**
   * Upload a JPEG, PNG, WebP or HEIC picture.
   *
   * For members.
   *
   * `POST /v1/pictures`
   */
  uploadPicture(fields: UploadPictureInput, options?: RequestOptions): Promise<Picture>;
  /**
   * Upload a receipt: a PDF or a picture.
   *
   * For members.
   *
   * `POST /v1/receipts`
   */
  uploadReceipt(fields: UploadReceiptInput, options?: RequestOptions): Promise<Receipt>;
  /**
   * Upload a bank statement and see what it would book.
   *
   * For operators.
   *
   * `POST /v1/office/statements`
   */
  uploadStatement(fields: UploadStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Enter the one-time code, and get the token for the device.
   *
   * For members.
   *
   * `POST /v1/pairings/{id}/validation`
   */
  validatePairing(fields: ValidatePairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Recompute every balance and total from the journal.
   *
   * For operators and auditors.
   *
   * `GET /v1/office/books/verification`
   */
  verifyBooks(fields?: Record<string, never>, options?: RequestOptions): Promise<Verification>;
  /**
   * Confirm an address with its link's token.
   *
   * For anyone.
   *
   * `POST /v1/email-verifications/completion`
   */
  verifyEmail(fields: VerifyEmailInput, options?: RequestOptions): Promise<Done>;
  /**
   * Undo a cash gift or allotment that was recorded by mistake. It may need approval.
   *
   * For operators.
   *
   * `POST /v1/office/gifts/{id}/reversal`
   */
  voidRecordedGift(fields: VoidRecordedGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Void the share link of one's campaign or wish, which gets a new one.
   *
   * For members.
   *
   * `DELETE /v1/pots/{id}/share-link`
   */
  voidShareLink(fields: VoidShareLinkInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Void the share link of one's list, which gets a new one.
   *
   * For members.
   *
   * `DELETE /v1/wish-lists/{id}/share-link`
   */
  voidWishListLink(fields: VoidWishListLinkInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Decline one's pending approval without a signature.
   *
   * For anyone.
   *
   * `DELETE /v1/approvals/{id}`
   */
  withdrawApproval(fields: WithdrawApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Take back one's claim, until it is accepted.
   *
   * For members.
   *
   * `POST /v1/claims/{id}/withdrawal`
   */
  withdrawClaim(fields: WithdrawClaimInput, options?: RequestOptions): Promise<Claim>;
}

export interface Lists {
  /** List the wishes of all one's friends, newest first. */
  getFeed(fields?: GetFeedInput, options?: RequestOptions): AsyncIterableIterator<Pot>;
  /** List the names of all organisations, newest first. */
  listAllOrganisations(fields?: ListAllOrganisationsInput, options?: RequestOptions): AsyncIterableIterator<OrganisationLabel>;
  /** Read the audit log, newest first. */
  listAuditRecords(fields?: ListAuditRecordsInput, options?: RequestOptions): AsyncIterableIterator<AuditRecord>;
  /** List or search bank lines, the latest day first. */
  listBankLines(fields?: ListBankLinesInput, options?: RequestOptions): AsyncIterableIterator<BankLine>;
  /** List bookmarked pots, the last saved first. */
  listBookmarks(fields?: ListBookmarksInput, options?: RequestOptions): AsyncIterableIterator<Pot>;
  /** List the payments of a card, a group, an organisation or oneself, newest first. */
  listCardAuthorizations(fields?: ListCardAuthorizationsInput, options?: RequestOptions): AsyncIterableIterator<CardAuthorization>;
  /** List the cards that one holds, or those that one may see in an organisation. */
  listCards(fields?: ListCardsInput, options?: RequestOptions): AsyncIterableIterator<Card>;
  /** List who is asked, and what each has paid. */
  listCharges(fields: ListChargesInput, options?: RequestOptions): AsyncIterableIterator<Charge>;
  /** List one's own claims, or those that one may answer, newest first. */
  listClaims(fields?: ListClaimsInput, options?: RequestOptions): AsyncIterableIterator<Claim>;
  /** List a pot's comments, newest first. */
  listComments(fields: ListCommentsInput, options?: RequestOptions): AsyncIterableIterator<PotComment>;
  /** List or search the register of people, by name. */
  listContacts(fields?: ListContactsInput, options?: RequestOptions): AsyncIterableIterator<Contact>;
  /** List the club's campaigns, and any other whose gifts are marked as donations. */
  listDonationMarks(fields?: ListDonationMarksInput, options?: RequestOptions): AsyncIterableIterator<DonationMark>;
  /** List donation receipts, newest first. */
  listDonationReceipts(fields?: ListDonationReceiptsInput, options?: RequestOptions): AsyncIterableIterator<DonationReceipt>;
  /** List dues, newest first. */
  listDues(fields?: ListDuesInput, options?: RequestOptions): AsyncIterableIterator<Dues>;
  /** List background work that is failing. */
  listFailingJobs(fields?: ListFailingJobsInput, options?: RequestOptions): AsyncIterableIterator<FailingJob>;
  /** List one's friends, or the people in another relation. */
  listFriends(fields?: ListFriendsInput, options?: RequestOptions): AsyncIterableIterator<Person>;
  /** List what else has arrived for one's gift, such as each month's, newest first. */
  listFurtherPayments(fields: ListFurtherPaymentsInput, options?: RequestOptions): AsyncIterableIterator<Gift>;
  /** List the invitations that still work. */
  listInvitations(fields?: ListInvitationsInput, options?: RequestOptions): AsyncIterableIterator<Invitation>;
  /** List the requests to join that wait. */
  listJoinRequests(fields?: ListJoinRequestsInput, options?: RequestOptions): AsyncIterableIterator<JoinRequest>;
  /** List members, newest first. */
  listMembers(fields?: ListMembersInput, options?: RequestOptions): AsyncIterableIterator<Member>;
  /** List the payments by card that lack a receipt, newest first. */
  listMissingReceipts(fields?: ListMissingReceiptsInput, options?: RequestOptions): AsyncIterableIterator<CardAuthorization>;
  /** List one's own donation receipts, newest first. */
  listMyDonationReceipts(fields?: ListMyDonationReceiptsInput, options?: RequestOptions): AsyncIterableIterator<DonationReceipt>;
  /** List one's gifts and pledges, newest first. */
  listMyGifts(fields?: ListMyGiftsInput, options?: RequestOptions): AsyncIterableIterator<Gift>;
  /** List the payouts that one asked for, newest first. */
  listMyPayouts(fields?: ListMyPayoutsInput, options?: RequestOptions): AsyncIterableIterator<Payout>;
  /** List one's notifications, newest first. */
  listNotifications(fields?: ListNotificationsInput, options?: RequestOptions): AsyncIterableIterator<Notice>;
  /** List an organisation's invitations that still work, as its owner. */
  listOrganisationInvitations(fields: ListOrganisationInvitationsInput, options?: RequestOptions): AsyncIterableIterator<OrganisationInvitation>;
  /** List the refunds that are still owed. */
  listOwedRefunds(fields?: ListOwedRefundsInput, options?: RequestOptions): AsyncIterableIterator<Refund>;
  /** List batches of payouts, newest first. */
  listPayoutBatches(fields?: ListPayoutBatchesInput, options?: RequestOptions): AsyncIterableIterator<PayoutBatch>;
  /** List payouts, newest first. */
  listPayouts(fields?: ListPayoutsInput, options?: RequestOptions): AsyncIterableIterator<Payout>;
  /** List the transfers that were lately promised to one's pot, newest first. */
  listPledges(fields: ListPledgesInput, options?: RequestOptions): AsyncIterableIterator<Gift>;
  /** List a pot's movements, as its owner or the staff. */
  listPotEntries(fields: ListPotEntriesInput, options?: RequestOptions): AsyncIterableIterator<WalletEntry>;
  /** List the gifts that a pot got, newest first. */
  listPotGifts(fields: ListPotGiftsInput, options?: RequestOptions): AsyncIterableIterator<Gift>;
  /** Report on each pot that held or moved money in a period. A page may be short although more follow. */
  listPotPeriods(fields: ListPotPeriodsInput, options?: RequestOptions): AsyncIterableIterator<PotPeriod>;
  /** Browse or search pots. */
  listPots(fields?: ListPotsInput, options?: RequestOptions): AsyncIterableIterator<Pot>;
  /** List the entries behind a figure of the report, the latest day first. */
  listReportEntries(fields: ListReportEntriesInput, options?: RequestOptions): AsyncIterableIterator<ReportEntry>;
  /** List open reports, newest first. */
  listReports(fields?: ListReportsInput, options?: RequestOptions): AsyncIterableIterator<Report>;
  /** List the cards that wait to be checked with their issuer. */
  listRequestedCards(fields?: ListRequestedCardsInput, options?: RequestOptions): AsyncIterableIterator<Card>;
  /** List the rules for bank lines. */
  listRules(fields?: ListRulesInput, options?: RequestOptions): AsyncIterableIterator<Rule>;
  /** List the messages sent to oneself, newest first. */
  listSandboxOutbox(fields?: ListSandboxOutboxInput, options?: RequestOptions): AsyncIterableIterator<OutboxMessage>;
  /** List one's sign-ins. */
  listSessions(fields?: ListSessionsInput, options?: RequestOptions): AsyncIterableIterator<Session>;
  /** List the shop feeds. */
  listShopFeeds(fields?: ListShopFeedsInput, options?: RequestOptions): AsyncIterableIterator<ShopFeed>;
  /** List where a campaign's money went, newest first. */
  listSpending(fields: ListSpendingInput, options?: RequestOptions): AsyncIterableIterator<Spending>;
  /** List uploaded statements, newest first. */
  listStatements(fields?: ListStatementsInput, options?: RequestOptions): AsyncIterableIterator<StatementImport>;
  /** List a pot's updates, newest first. */
  listUpdates(fields: ListUpdatesInput, options?: RequestOptions): AsyncIterableIterator<PotUpdate>;
  /** List a wallet's movements, newest first. */
  listWalletEntries(fields?: ListWalletEntriesInput, options?: RequestOptions): AsyncIterableIterator<WalletEntry>;
  /** List one's wish lists, newest first. */
  listWishLists(fields?: ListWishListsInput, options?: RequestOptions): AsyncIterableIterator<WishListLabel>;
  /** Find people by name or username. */
  searchPeople(fields: SearchPeopleInput, options?: RequestOptions): AsyncIterableIterator<Person>;
}

export interface AcceptClaimInput {
  id: string;
  category?: string;
  revision?: number;
}

export interface AcceptFriendLinkInput {
  token: string;
}

export interface AcceptOrganisationInvitationInput {
  token: string;
}

export interface AcceptPotOfferInput {
  id: string;
}

export interface AddBankAccountInput {
  name: string;
  startDate: string;
  openingBalance: Money;
  iban?: string;
}

export interface AddBookmarkInput {
  id: string;
}

export interface AddCardReceiptInput {
  id: string;
  receipt: string;
}

export interface AddContactInput {
  details: ContactDetails;
  accounts?: Array<string>;
}

export interface AddFriendInput {
  username: string;
}

export interface AddPasskeyInput {
  clientDataJSON: string;
  attestationObject: string;
  name?: string;
}

export interface AddPushDeviceInput {
  service: "webPush" | "apns" | "fcm";
  address: string;
  auth?: string;
  p256dh?: string;
}

export interface AddShopFeedInput {
  link: string;
}

export interface AddToWishListInput {
  id: string;
  newWishes?: Array<NewWish>;
  wishes?: Array<string>;
}

export interface AdoptGiftInput {
  gift: string;
  key: string;
}

export interface AdvanceSandboxClockInput {
  advanceSeconds: number;
}

export interface AllowBatchCopyInput {
  id: string;
}

export interface AnnotateBankLineInput {
  id: string;
  invoice?: string;
  note?: string;
}

export interface AskBackClaimInput {
  id: string;
  note: string;
}

export interface AskToJoinInput {
  token: string;
  email: string;
  password: string;
  username: string;
  name: string;
  language?: string;
}

export interface AssignBankLineInput {
  id: string;
  destination: Destination;
  amount?: Money;
  isCorrection?: boolean;
  person?: string;
  satoshis?: number;
}

export interface AssignBankLinesInput {
  lines: Array<string>;
  destination?: Destination;
  isCorrection?: boolean;
}

export interface BlockAppInstanceInput {
  id: string;
}

export interface BlockMemberInput {
  username: string;
}

export interface BlockMembersAppsInput {
  username: string;
}

export interface CancelPayoutInput {
  id: string;
}

export interface CancelPledgeInput {
  id: string;
  key?: string;
}

export interface CancelReservationInput {
  wish: string;
  key?: string;
}

export interface ChangeEmailInput {
  email: string;
  currentPassword: string;
}

export interface ChangePasswordInput {
  currentPassword: string;
  newPassword: string;
}

export interface ChangePhoneInput {
  phone?: string;
}

export interface CheckLinkInput {
  token: string;
}

export interface CheckProviderInput {
  name: "fio" | "stripe" | "bitcoin";
}

export interface CheckTransferInput {
  to: string;
  amount: Money;
  description?: string;
}

export interface ChooseDeliveryInput {
  choices: Array<DeliveryChoice>;
}

export interface ChooseStatementLayoutInput {
  id: string;
  layout: TableLayout;
}

export interface ClaimRefundInput {
  id: string;
  key: string;
  account: string;
  holder: string;
  address?: PostalAddress;
}

export interface ClearReservationInput {
  id: string;
}

export interface CloseBankAccountInput {
  id: string;
  day?: string;
}

export interface ClosePotInput {
  id: string;
}

export interface CloseYearInput {
  from: string;
  through: string;
}

export interface ConfirmCardInput {
  id: string;
  issuer: "sandbox" | "webhook" | "stripe";
  token: string;
  brand: string;
  last4: string;
}

export interface ConfirmPeopleImportInput {
  id: string;
}

export interface ConfirmStatementInput {
  id: string;
  anyway?: boolean;
}

export interface CopyStatementInput {
  id: string;
  account: string;
}

export interface CopyWishInput {
  id: string;
}

export interface CreateCardKeyInput {
  id: string;
  pass: string;
  nonce: string;
}

export interface CreateCategoryInput {
  name: string;
  kind: "income" | "spending";
  isDonation?: boolean;
}

export interface CreateClaimInput {
  purpose: string;
  amount?: Money;
  category?: string;
  lines?: Array<ClaimLine>;
  organisation?: string;
  pot?: string;
  receipts?: Array<string>;
}

export interface CreateClaimLinkInput {
  id: string;
}

export interface CreateDuesInput {
  title: string;
  amount: Money;
  dueOn: string;
  category: string;
  everyone?: boolean;
  people?: Array<string>;
  rates?: Array<DuesRate>;
}

export interface CreateInvitationInput {
  email?: string;
  role?: "member" | "auditor" | "operator";
  uses?: number;
}

export interface CreateMemberLinkInput {
  username: string;
  purpose: "passwordReset" | "emailVerification";
}

export interface CreateOrganisationInvitationInput {
  id: string;
  email?: string;
  uses?: number;
}

export interface CreatePairingCodeInput {
  username: string;
}

export interface CreatePayoutBatchInput {
  expectedTotal?: Money;
  newestSeen?: string;
  selection?: string;
  sendToFio?: boolean;
}

export interface CreatePotInput {
  kind: "campaign" | "wish";
  title: string;
  goal: Money;
  allOrNothing?: boolean;
  chosenFriends?: Array<string>;
  deadline?: string;
  description?: string;
  organisation?: string;
  pictures?: Array<string>;
  revealAt?: string;
  shopLink?: string;
  surpriseFor?: string;
  surprisePartner?: string;
  visibility?: "public" | "link" | "friends" | "chosen";
}

export interface CreateRuleInput {
  match: RuleMatch;
  destination: Destination;
}

export interface CreateWishListInput {
  title: string;
  day?: string;
  newWishes?: Array<NewWish>;
  partner?: string;
  wishes?: Array<string>;
}

export interface DecideDoubtfulLineInput {
  id: string;
  isDuplicate: boolean;
}

export interface DecideJoinRequestInput {
  id: string;
  isAccepted: boolean;
}

export interface DeclareQuietDaysInput {
  from: string;
  through: string;
  account?: string;
}

export interface DeclineClaimInput {
  id: string;
  note?: string;
}

export interface DeleteAccountInput {
  currentPassword: string;
}

export interface DeleteCommentInput {
  id: string;
  comment: string;
}

export interface DeleteDuesInput {
  id: string;
}

export interface DeleteOrganisationInput {
  id: string;
}

export interface DeletePotInput {
  id: string;
}

export interface DeleteRuleInput {
  id: string;
}

export interface DeleteUpdateInput {
  id: string;
  update: string;
}

export interface DeleteWishListInput {
  id: string;
}

export interface DescribeCardPaymentInput {
  id: string;
  category?: string;
  isReceiptLost?: boolean;
  note?: string;
}

export interface DiscardJobInput {
  id: string;
}

export interface DiscardStatementInput {
  id: string;
}

export interface DismissPledgeInput {
  id: string;
  pledge: string;
}

export interface DismissReportInput {
  id: string;
}

export interface DistrustPayeeInput {
  id: string;
}

export interface DownloadPayoutBatchInput {
  id: string;
  format?: "pain.001.001.09" | "pain.001.001.03" | "fio";
}

export interface EndPotOfferInput {
  id: string;
}

export interface EndSessionInput {
  id: string;
}

export interface EndSubscriptionInput {
  username: string;
}

export interface EndVerdictWaitInput {
  id: string;
}

export interface EraseContactInput {
  id: string;
}

export interface ExportAnnualReportInput {
  from: string;
  through: string;
  format: "pdf" | "xlsx";
  asClosed?: boolean;
}

export interface ExportBankLinesInput {
  waiting?: boolean;
  q?: string;
  from?: string;
  through?: string;
  account?: string;
  category?: string;
  person?: string;
}

export interface ExportCardAuthorizationsInput {
  card?: string;
  group?: string;
  organisation?: string;
  from?: string;
  through?: string;
  state?: "pending" | "settled" | "declined" | "released" | "refund";
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
}

export interface ExportJournalInput {
  format: "hledger" | "csv";
}

export interface ExportPotEntriesInput {
  id: string;
  from?: string;
  through?: string;
}

export interface ExportPotPeriodsInput {
  from: string;
  through: string;
}

export interface ExportWalletEntriesInput {
  from?: string;
  through?: string;
  organisation?: string;
}

export interface FinishPlayCheckoutInput {
  id: string;
  fails?: boolean;
  key?: string;
}

export interface FinishProviderSignInInput {
  secret: string;
  state: string;
  code: string;
  language?: string;
}

export interface ForgetAccountInput {
  organisation?: string;
}

export interface FundOrganisationInput {
  id: string;
  amount: Money;
}

export interface GetAnnualReportInput {
  from: string;
  through: string;
}

export interface GetBankCoverageInput {
  account?: string;
}

export interface GetBankLineInput {
  id: string;
}

export interface GetCardFeeInput {
  minor: number;
}

export interface GetCardPaymentInput {
  id: string;
}

export interface GetClaimInput {
  id: string;
}

export interface GetContactInput {
  id: string;
}

export interface GetDonationReceiptFileInput {
  id: string;
  key?: string;
}

export interface GetDuesInput {
  id: string;
}

export interface GetDuesLettersInput {
  id: string;
  unreached?: boolean;
  part?: number;
}

export interface GetEvidenceInput {
  id: string;
}

export interface GetFeedInput {
  limit?: number;
  cursor?: string;
}

export interface GetFriendLinkInput {
  token: string;
}

export interface GetGiftInput {
  id: string;
  key?: string;
}

export interface GetGiftUpdatesInput {
  id: string;
  key: string;
}

export interface GetInvitedAddressInput {
  token: string;
}

export interface GetJoinRequestInput {
  id: string;
  key: string;
}

export interface GetOrganisationOfferInput {
  token: string;
}

export interface GetOwnDuesInput {
  id: string;
  key: string;
}

export interface GetPayoutInput {
  id: string;
}

export interface GetPayoutBatchInput {
  id: string;
}

export interface GetPictureInput {
  id: string;
  size?: "small" | "large";
}

export interface GetPotInput {
  id: string;
}

export interface GetPotBankTransferInput {
  id: string;
}

export interface GetPotOfferInput {
  id: string;
}

export interface GetPotStatisticsInput {
  id: string;
}

export interface GetProductInput {
  id: string;
}

export interface GetProfileInput {
  username: string;
}

export interface GetProposalInput {
  id: string;
}

export interface GetReceiptInput {
  id: string;
}

export interface GetReceiptLettersInput {
  year: number;
  part?: number;
}

export interface GetReceiptPictureInput {
  id: string;
}

export interface GetReceiptYearInput {
  year: number;
}

export interface GetRefundClaimInput {
  id: string;
  key: string;
}

export interface GetSavedAccountInput {
  organisation?: string;
}

export interface GetStatementInput {
  id: string;
}

export interface GetStatementFileInput {
  id: string;
}

export interface GetTransferInput {
  id: string;
}

export interface GetWalletInput {
  topUpMinor?: number;
  organisation?: string;
}

export interface GetWishListInput {
  id: string;
}

export interface GetYearlyReceiptInput {
  year: number;
}

export interface GiveToPotInput {
  id: string;
  amount: Money;
  method: "wallet" | "bank" | "card" | "bitcoin";
  anonymous?: boolean;
  coversFee?: boolean;
  email?: string;
  inApp?: boolean;
  language?: string;
  message?: string;
  monthly?: boolean;
  name?: string;
  updates?: boolean;
}

export interface HandOverPotInput {
  id: string;
  organisation?: string;
  username?: string;
}

export interface HideFriendInput {
  username: string;
  isHidden: boolean;
}

export interface HideNotificationInput {
  id: string;
}

export interface HideWishInput {
  id: string;
  isHidden: boolean;
}

export interface ImportPeopleInput {
  file: FileContent;
}

export interface ImportPictureInput {
  link: string;
}

export interface IssueReceiptInput {
  id: string;
  donation: string;
}

export interface IssueYearlyReceiptsInput {
  year: number;
}

export interface KeepOwnerInput {
  id: string;
  username: string;
}

export interface LeaveSurpriseInput {
  id: string;
}

export interface ListAllOrganisationsInput {
  limit?: number;
  cursor?: string;
}

export interface ListAuditRecordsInput {
  limit?: number;
  cursor?: string;
  q?: string;
}

export interface ListBankLinesInput {
  waiting?: boolean;
  limit?: number;
  cursor?: string;
  q?: string;
  from?: string;
  through?: string;
  account?: string;
  category?: string;
  person?: string;
  suggests?: boolean;
}

export interface ListBookmarksInput {
  limit?: number;
  cursor?: string;
}

export interface ListCategoriesInput {
  year?: number;
}

export interface ListChargesInput {
  id: string;
  open?: boolean;
  limit?: number;
  cursor?: string;
}

export interface ListClaimSourcesInput {
  pot?: string;
}

export interface ListClaimsInput {
  organisation?: string;
  toAnswer?: boolean;
  limit?: number;
  cursor?: string;
}

export interface ListCommentsInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListContactsInput {
  q?: string;
  group?: "members" | "givers" | "suppliers";
  limit?: number;
  cursor?: string;
}

export interface ListDonationMarksInput {
  limit?: number;
  cursor?: string;
}

export interface ListDonationReceiptsInput {
  year?: number;
  person?: string;
  limit?: number;
  cursor?: string;
}

export interface ListDonationsInput {
  id: string;
}

export interface ListDuesInput {
  limit?: number;
  cursor?: string;
}

export interface ListFailingJobsInput {
  limit?: number;
  cursor?: string;
}

export interface ListFriendsInput {
  relation?: "stranger" | "requested" | "asking" | "friend" | "blocked";
  limit?: number;
  cursor?: string;
}

export interface ListFurtherPaymentsInput {
  id: string;
  key?: string;
  limit?: number;
  cursor?: string;
}

export interface ListInvitationsInput {
  limit?: number;
  cursor?: string;
}

export interface ListJoinRequestsInput {
  limit?: number;
  cursor?: string;
}

export interface ListMembersInput {
  q?: string;
  limit?: number;
  cursor?: string;
}

export interface ListMissingReceiptsInput {
  card?: string;
  group?: string;
  organisation?: string;
  limit?: number;
  cursor?: string;
  isLost?: boolean;
}

export interface ListMyDonationReceiptsInput {
  limit?: number;
  cursor?: string;
}

export interface ListMyGiftsInput {
  limit?: number;
  cursor?: string;
}

export interface ListMyPayoutsInput {
  limit?: number;
  cursor?: string;
  organisation?: string;
}

export interface ListOrganisationInvitationsInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListOwedRefundsInput {
  limit?: number;
  cursor?: string;
}

export interface ListPayoutBatchesInput {
  limit?: number;
  cursor?: string;
}

export interface ListPayoutsInput {
  state?: "requested" | "batched" | "paid" | "cancelled" | "rejected" | "returned";
  batch?: string;
  limit?: number;
  cursor?: string;
}

export interface ListPledgesInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListPotEntriesInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListPotGiftsInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListPotPeriodsInput {
  from: string;
  through: string;
  limit?: number;
  cursor?: string;
}

export interface ListPotsInput {
  kind?: "campaign" | "wish";
  sort?: "newest" | "oldest" | "ending";
  q?: string;
  owner?: string;
  limit?: number;
  cursor?: string;
  organisation?: string;
}

export interface ListReportEntriesInput {
  from: string;
  through: string;
  category: string;
  kind?: "income" | "spending";
  limit?: number;
  cursor?: string;
}

export interface ListReportsInput {
  limit?: number;
  cursor?: string;
}

export interface ListRequestedCardsInput {
  limit?: number;
  cursor?: string;
}

export interface ListRulesInput {
  limit?: number;
  cursor?: string;
}

export interface ListSandboxOutboxInput {
  limit?: number;
  cursor?: string;
}

export interface ListSessionsInput {
  limit?: number;
  cursor?: string;
}

export interface ListShopFeedsInput {
  limit?: number;
  cursor?: string;
}

export interface ListSpendingInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListStatementsInput {
  limit?: number;
  cursor?: string;
}

export interface ListSuppliersInput {
  organisation?: string;
}

export interface ListUpdatesInput {
  id: string;
  limit?: number;
  cursor?: string;
}

export interface ListWalletEntriesInput {
  limit?: number;
  cursor?: string;
  organisation?: string;
}

export interface ListWishListsInput {
  limit?: number;
  cursor?: string;
  owner?: string;
}

export interface MakeAccountMainInput {
  id: string;
  bic?: string;
  holder?: string;
}

export interface MakeCardInput {
  id: string;
}

export interface MarkDonationsInput {
  id: string;
  isDonation: boolean;
}

export interface MergeContactsInput {
  id: string;
  other: string;
}

export interface OpenShareLinkInput {
  key: string;
}

export interface PayPayoutByHandInput {
  id: string;
}

export interface PayRefundInCashInput {
  id: string;
}

export interface PlayCardMessageInput {
  id: string;
  card: string;
  amount?: Money;
  authorization?: string;
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
  country?: string;
  isFinal?: boolean;
  mcc?: string;
  merchant?: string;
  type?: "request" | "advice" | "reversal" | "expiry" | "capture" | "refund" | "refundReversal";
}

export interface PostCommentInput {
  id: string;
  text: string;
}

export interface PostUpdateInput {
  id: string;
  text: string;
  pictures?: Array<string>;
}

export interface PreviewPeopleImportInput {
  file: FileContent;
}

export interface PreviewRuleInput {
  text?: string;
  name?: string;
  account?: string;
  direction?: "credit" | "debit";
}

export interface ReadShopPageInput {
  link: string;
}

export interface ReceiveIssuerMessageInput {
  file: FileContent;
  collettaSignature?: string;
}

export interface ReceiveStripeAuthorizationInput {
  file: FileContent;
  stripeSignature?: string;
}

export interface ReceiveStripeEventInput {
  file: FileContent;
  stripeSignature?: string;
}

export interface RecordGiftInput {
  id: string;
  amount: Money;
  method: "cash" | "allotment";
  anonymous?: boolean;
  giver?: string;
  message?: string;
  name?: string;
}

export interface RefreshShopFeedInput {
  id: string;
}

export interface RefundGiftInput {
  id: string;
  amount?: Money;
}

export interface RefuseCardInput {
  id: string;
}

export interface ReissueReceiptInput {
  id: string;
}

export interface RejectPayoutInput {
  id: string;
  keepsAccount?: boolean;
  note?: string;
}

export interface ReleasePayoutInput {
  id: string;
}

export interface RemindOfDuesInput {
  id: string;
}

export interface RemoveBookmarkInput {
  id: string;
}

export interface RemoveCardReceiptInput {
  id: string;
  receipt: string;
}

export interface RemoveFriendInput {
  username: string;
}

export interface RemoveFromWishListInput {
  id: string;
  wish: string;
}

export interface RemoveIdentityInput {
  id: string;
}

export interface RemovePushDeviceInput {
  id: string;
}

export interface RemoveShopFeedInput {
  id: string;
}

export interface RenameOrganisationInput {
  id: string;
  name: string;
}

export interface ReplaceAbsentOwnerInput {
  id: string;
  username: string;
  successor: string;
}

export interface ReportPotInput {
  id: string;
  reason: string;
  comment?: string;
}

export interface RequestPasswordResetInput {
  email: string;
}

export interface RequestPayoutInput {
  amount: Money;
  purpose: string;
  category?: string;
  invoiceReference?: string;
  organisation?: string;
  pot?: string;
  receipt?: string;
  supplier?: Supplier;
}

export interface ReserveWishInput {
  wish: string;
  name?: string;
}

export interface ResetPasswordInput {
  token: string;
  password: string;
}

export interface RetryJobInput {
  id: string;
}

export interface RevealSurpriseInput {
  id: string;
}

export interface ReverseAssignmentInput {
  id: string;
  isCorrection?: boolean;
}

export interface ReverseStatementInput {
  id: string;
  isCorrection?: boolean;
}

export interface RevokeInvitationInput {
  id: string;
}

export interface RevokeOrganisationInvitationInput {
  id: string;
  invitation: string;
}

export interface SaveAccountInput {
  account: string;
  holder: string;
  address?: PostalAddress;
  organisation?: string;
}

export interface SaveCardholderInput {
  firstName: string;
  lastName: string;
  phone: string;
  address: PostalAddress;
  termsAccepted: boolean;
  birthday?: string;
  region?: string;
}

export interface SearchPeopleInput {
  q: string;
  limit?: number;
  cursor?: string;
}

export interface SendTransferInput {
  to: string;
  amount: Money;
  description?: string;
}

export interface SetBudgetInput {
  year: number;
  lines: Array<BudgetLine>;
}

export interface SetChargeInput {
  id: string;
  person: string;
  amount: Money;
}

export interface SetGiftUpdatesInput {
  id: string;
  key: string;
  isOn: boolean;
}

export interface SetMileageRateInput {
  id: string;
  rate?: Money;
}

export interface SetReceiptWordingInput {
  legalDetails?: string;
  signer?: string;
  text?: string;
}

export interface SetUpInstallationInput {
  token: string;
  installationName: string;
  currency: string;
  timeZone: string;
  bankAccount: BankAccount;
  email: string;
  password: string;
  username: string;
  name: string;
  language?: string;
}

export interface ShowCardNumberInput {
  id: string;
}

export interface SignInInput {
  email: string;
  password: string;
}

export interface SignInWithFingerprintInput {
  user: string;
  token: string;
  instance?: string;
}

export interface SignInWithPINInput {
  user: string;
  pin: string;
  instance?: string;
}

export interface SignInWithPasskeyInput {
  credential: string;
  clientDataJSON: string;
  authenticatorData: string;
  signature: string;
}

export interface SignUpInput {
  email: string;
  password: string;
  username: string;
  name: string;
  invitation?: string;
  language?: string;
}

export interface SkipMissingBlocksInput {
  id: string;
}

export interface StartProviderSignInInput {
  provider: string;
  inApp?: boolean;
  invitation?: string;
}

export interface StayOwnerInput {
  token: string;
}

export interface StopMonthlyGiftInput {
  id: string;
  key?: string;
}

export interface StopWatchingBitcoinKeyInput {
  id: string;
}

export interface SuggestProductsInput {
  q: string;
}

export interface TakeDownPotInput {
  id: string;
}

export interface ThankGiversInput {
  id: string;
  text: string;
  pictures?: Array<string>;
}

export interface TopUpSandboxWalletInput {
  amount: Money;
  organisation?: string;
}

export interface TrustPayeeInput {
  account?: string;
  username?: string;
}

export interface UnblockMemberInput {
  username: string;
}

export interface UpdateApprovalPolicyInput {
  asksEveryone?: boolean;
  demandsDevice?: boolean;
  endsIdleSignIns?: boolean;
  factors?: Array<"newPayee" | "burst" | "unfamiliarSignIn" | "unfamiliarPlace">;
  hasExemptions?: boolean;
  highRiskFrom?: Money;
  mediumRiskFrom?: Money;
  smallPayment?: Money;
  smallPaymentsCount?: number;
  smallPaymentsTotal?: Money;
  steps?: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
}

export interface UpdateBankAccountInput {
  id: string;
  iban?: string;
  name?: string;
  openingBalance?: Money;
  startDate?: string;
}

export interface UpdateCategoryInput {
  id: string;
  isArchived?: boolean;
  isDonation?: boolean;
  name?: string;
}

export interface UpdateClaimInput {
  id: string;
  purpose: string;
  amount?: Money;
  category?: string;
  lines?: Array<ClaimLine>;
  receipts?: Array<string>;
  reply?: string;
}

export interface UpdateContactInput {
  id: string;
  details: ContactDetails;
  accounts?: Array<string>;
}

export interface UpdateMemberInput {
  username: string;
  isSuspended?: boolean;
  role?: "member" | "auditor" | "operator";
}

export interface UpdatePayoutBatchInput {
  id: string;
  state: "file" | "sending" | "sent" | "refused" | "unknown";
}

export interface UpdatePotInput {
  id: string;
  allOrNothing?: boolean;
  chosenFriends?: Array<string>;
  deadline?: string;
  description?: string;
  goal?: Money;
  pictures?: Array<string>;
  remove?: Array<"deadline" | "revealAt" | "shopLink">;
  revealAt?: string;
  shopLink?: string;
  title?: string;
  visibility?: "public" | "link" | "friends" | "chosen";
}

export interface UpdateProfileInput {
  bio?: string;
  birthday?: string;
  language?: string;
  name?: string;
  photo?: string;
  remove?: Array<"photo" | "birthday">;
  username?: string;
}

export interface UpdateSettingsInput {
  bankAccount?: BankAccount;
  minimumPasswordLength?: number;
  name?: string;
  signUp?: "invitation" | "open";
}

export interface UpdateSiteDetailsInput {
  accent?: string;
  address?: string;
  contactEmail?: string;
  contactName?: string;
  contactPhone?: string;
  homeText?: string;
  legalNotice?: string;
  privacyText?: string;
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

export interface UpdateWishListInput {
  id: string;
  day?: string;
  partner?: string;
  remove?: Array<"day" | "partner">;
  title?: string;
}

export interface UploadLogoInput {
  file: FileContent;
}

export interface UploadPictureInput {
  file: FileContent;
}

export interface UploadReceiptInput {
  file: FileContent;
}

export interface UploadStatementInput {
  file: FileContent;
  fileName?: string;
  account?: string;
}

export interface VerifyEmailInput {
  token: string;
}

export interface VoidRecordedGiftInput {
  id: string;
}

export interface VoidShareLinkInput {
  id: string;
}

export interface VoidWishListLinkInput {
  id: string;
}

export interface WithdrawClaimInput {
  id: string;
}

export interface Activity {
  kind: "started" | "gave";
  pot: PotLabel;
  at: string;
  amount?: Money;
}

export interface AnnualReport {
  from: string;
  through: string;
  opening: Money;
  closing: Money;
  totalOpening: Money;
  totalClosing: Money;
  accounts: Array<ReportBalance>;
  income: Array<ReportLine>;
  spending: Array<ReportLine>;
  idleIncome: Array<ReportLine>;
  idleSpending: Array<ReportLine>;
  totalIncome: Money;
  totalSpending: Money;
  held: ReportBalance;
  waitingLines: number;
  months: Array<ReportMonth>;
  corrections: Array<ReportEntry>;
  closed?: ClosedYear;
}

export interface AppActivation {
  instance: string;
}

export interface AppInstance {
  id: string;
  name: string;
  state: "active" | "suspended" | "blocked";
  hasFingerprint: boolean;
  createdAt: string;
  lastUsedAt?: string;
}

export interface ApprovalPolicy {
  asksEveryone: boolean;
  demandsDevice: boolean;
  steps: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
  mediumRiskFrom: Money;
  highRiskFrom: Money;
  factors: Array<"newPayee" | "burst" | "unfamiliarSignIn" | "unfamiliarPlace">;
  hasExemptions: boolean;
  smallPayment: Money;
  smallPaymentsTotal: Money;
  smallPaymentsCount: number;
  endsIdleSignIns: boolean;
}

export interface AssignedLines {
  assigned: number;
  waiting: number;
}

export interface Assignment {
  id: string;
  destination: Destination;
  amount: Money;
  createdAt: string;
  category?: string;
  isByRule?: boolean;
  isSigned?: boolean;
  label?: string;
  maker?: Person;
  pairedLine?: string;
  person?: ContactLabel;
  reversedAt?: string;
}

export interface AuditRecord {
  at: string;
  actor: string;
  operation: string;
  path: string;
  address: string;
  created?: string;
  details?: Array<string>;
  input?: string;
  refusal?: "approval_required" | "malformed_request" | "not_signed_in" | "wrong_credentials" | "activation_required" | "user_not_found" | "app_blocked" | "forbidden" | "suspended" | "invitation_required" | "email_unverified" | "device_required" | "not_found" | "method_not_allowed" | "not_set_up" | "already_taken" | "wrong_state" | "pot_ended" | "terms_locked" | "insufficient_funds" | "too_large" | "invalid_input" | "invalid_link" | "unreadable_file" | "unreachable" | "foreign_statement" | "idempotency_key_reused" | "locked_out" | "rate_limited" | "internal_error" | "unavailable";
  summary?: string;
}

export interface BankAccount {
  iban: string;
  holder: string;
  openingBalance: Money;
  address?: PostalAddress;
  bic?: string;
  startDate?: string;
}

export interface BankCoverage {
  stretches: Array<BankCoverageStretch>;
  latest?: BankCoverageComparison;
}

export interface BankCoverageComparison {
  day: string;
  bank: Money;
  books: Money;
}

export interface BankCoverageStretch {
  from: string;
  through: string;
  state: "proven" | "covered" | "differs" | "gap";
  difference?: Money;
}

export interface BankLine {
  id: string;
  day: string;
  amount: Money;
  unassigned: Money;
  state: "unmatched" | "assigned" | "doubtful" | "duplicate" | "replaced" | "undone";
  text: string;
  isReversal: boolean;
  assignments: Array<Assignment>;
  suggestions: Array<Suggestion>;
  account?: string;
  bankAccount?: string;
  invoice?: string;
  isLocked?: boolean;
  isPaidTwice?: boolean;
  name?: string;
  note?: string;
  resembles?: string;
  statement?: string;
}

export interface BankTransfer {
  holder: string;
  iban: string;
  reference: string;
  accountNumber?: string;
  amount?: Money;
  bic?: string;
  lastCheckedAt?: string;
  qrText?: string;
  sepaQRText?: string;
  variableSymbol?: string;
}

export interface Birthday {
  month: number;
  day: number;
}

export interface BitcoinKey {
  id: string;
  isPresent: boolean;
  isWatched: boolean;
  gapLimit: number;
  areUnspentCoinsCredited: boolean;
  blocksMissingUntil?: string;
  firstAddress?: string;
}

export interface BitcoinPayment {
  state: "pending" | "completed" | "failed";
  address: string;
  satoshis: number;
  uri: string;
  rate: Money;
  rateExpiresAt: string;
  requiredConfirmations: number;
  isPlay: boolean;
  confirmations?: number;
}

export interface BookCategory {
  id: string;
  name: string;
  kind: "income" | "spending";
  isDonation: boolean;
  isArchived: boolean;
  budget?: Money;
}

export interface Books {
  bank: Money;
  cashBox: Money;
  playMoney: Money;
  walletsAndPots: Money;
  unmatched: Money;
  refundsOwed: Money;
  ownMoney: Money;
  fees: Money;
  debts: Money;
  waitingLines: number;
  openReports: number;
  failingJobs: number;
  stripe: Money;
  bitcoin: Money;
  satoshis: number;
  losses: Money;
  gains: Money;
  payoutsWaiting: Money;
  payoutsUnderWay: Money;
  stuckBatches: number;
  failingProviders: number;
  issuers: Money;
  requestedCards: number;
  bankCheckedAt?: string;
  bankDifference?: Money;
  inTransit?: Money;
  linesPaidTwice?: number;
  restore?: Restore;
  waitingStatements?: number;
  waitingVerdicts?: number;
  withheldPayouts?: number;
}

export interface BudgetLine {
  category: string;
  amount: Money;
}

export interface CardCheckout {
  isPlay: boolean;
  checkoutLink?: string;
  clientSecret?: string;
  fee?: Money;
  isProcessing?: boolean;
  monthly?: "active" | "stopped";
  publishableKey?: string;
}

export interface CardDecision {
  approved: boolean;
  explanation?: string;
  reason?: "unknownCard" | "inactive" | "currency" | "ended" | "expired" | "cap" | "usedOnce" | "otherMerchant" | "frozen" | "atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad" | "category" | "country" | "days" | "hours" | "maximumPayment" | "amountLimit" | "countLimit" | "potClosed" | "insufficientFunds" | "receiptOverdue";
  role?: "owner" | "groupAdmin" | "holder";
}

export interface CardFee {
  basisPoints: number;
  fixedMinor: number;
}

export interface CardKey {
  secret: string;
}

export interface CardNumberAccess {
  card: string;
  issuingCard?: string;
  pass?: string;
  playCode?: string;
  playExpiry?: string;
  playNumber?: string;
  publishableKey?: string;
}

export interface CardPaymentDetails {
  payment: CardAuthorization;
  receipts: Array<string>;
  categories: Array<BookCategory>;
  mayChange: boolean;
  organisation?: OrganisationLabel;
  receiptDueAt?: string;
}

export interface Cardholder {
  firstName: string;
  lastName: string;
  phone: string;
  address: PostalAddress;
  birthday?: string;
  issuerNote?: string;
  region?: string;
}

export interface Charge {
  id: string;
  dues: string;
  title: string;
  dueOn: string;
  person: ContactLabel;
  amount: Money;
  paid: Money;
  reference: string;
  remindedOn?: string;
}

export interface Claim {
  id: string;
  state: "submitted" | "askedBack" | "accepted" | "paid" | "declined" | "withdrawn" | "failed";
  revision: number;
  purpose: string;
  amount: Money;
  lines: Array<ClaimLine>;
  receipts: Array<string>;
  needsAccount: boolean;
  needsOtherOwner: boolean;
  mayAnswer: boolean;
  mayChange: boolean;
  createdAt: string;
  answeredBy?: Person;
  category?: string;
  categoryName?: string;
  claimant?: Person;
  isInDoubt?: boolean;
  note?: string;
  organisation?: OrganisationLabel;
  paidOn?: string;
  payout?: string;
  pot?: PotLabel;
  reply?: string;
  waitsUntil?: string;
}

export interface ClaimLine {
  text: string;
  amount?: Money;
  kilometres?: number;
  rate?: Money;
}

export interface ClaimLink {
  link: string;
}

export interface ClaimSource {
  categories: Array<BookCategory>;
  mileageRate?: Money;
  organisation?: OrganisationLabel;
  pot?: PotLabel;
}

export interface ClosedYear {
  from: string;
  through: string;
  closedOn: string;
  income: Money;
  spending: Money;
  closedBy?: string;
}

export interface ClubAccount {
  id: string;
  name: string;
  openingBalance: Money;
  balance: Money;
  isMain: boolean;
  closedOn?: string;
  coveredThrough?: string;
  difference?: Money;
  iban?: string;
  startDate?: string;
}

export interface ComingBirthday {
  person: Person;
  day: string;
}

export interface Contact {
  id: string;
  name: string;
  details: ContactDetails;
  accounts: Array<string>;
  charges?: Array<Charge>;
  link?: string;
  namesakes?: Array<ContactLabel>;
  username?: string;
}

export interface ContactDetails {
  country?: string;
  email?: string;
  family?: string;
  isMember?: boolean;
  isSupplier?: boolean;
  name?: string;
  note?: string;
  number?: string;
  postalCode?: string;
  rate?: string;
  street?: string;
  town?: string;
}

export interface ContactLabel {
  id: string;
  name: string;
  detail?: string;
}

export interface DeliveryChoice {
  kind: "giftReceived" | "pledgeReceived" | "commentReceived" | "potFulfilled" | "potExpired" | "weeklyReminder" | "giftArrived" | "supportedPotFulfilled" | "giftRefunded" | "potUpdate" | "thanked" | "friendRequest" | "friendAccepted" | "birthday" | "surpriseRevealed" | "wishListShared" | "transferReceived" | "payoutPaid" | "payoutFailed" | "giftTakenBack" | "approvalRequested" | "organisationInvitation" | "agreementRequested" | "proposalEnded" | "potOffered" | "ownerReplacement" | "payoutWaits" | "bankAccountChanged" | "accessReset" | "secondFactorAdded" | "cardWaits" | "cardConfirmed" | "cardPayment" | "cardDeclined" | "cardNearLimit" | "claimSubmitted" | "claimAccepted" | "claimAskedBack" | "claimDeclined" | "claimPaid" | "claimFailed" | "cardholderWanted" | "cardAsked" | "statementWaits" | "paidTwice" | "verdictWaits" | "restored" | "joinRequested" | "other";
  mail: boolean;
  push: boolean;
}

export interface DeliverySettings {
  choices: Array<DeliveryChoice>;
  devices: Array<PushDevice>;
  services: Array<"webPush" | "apns" | "fcm">;
  webPushKey?: string;
}

export interface Destination {
  kind: "pot" | "gift" | "wallet" | "sender" | "refund" | "payout" | "batch" | "stripe" | "bitcoin" | "ownMoney" | "fees" | "cashBox" | "organisation" | "issuer" | "category" | "account" | "person" | "dues";
  id?: string;
}

export interface Donation {
  id: string;
  day: string;
  amount: Money;
  purpose: string;
  receipt?: string;
}

export interface DonationMark {
  pot: PotLabel;
  isDonation: boolean;
}

export interface DonationReceipt {
  id: string;
  number: string;
  state: "valid" | "replaced" | "void";
  total: Money;
  issuedOn: string;
  isMailed: boolean;
  isReady: boolean;
  person?: ContactLabel;
}

export interface Dues {
  id: string;
  title: string;
  amount: Money;
  dueOn: string;
  category: string;
  people: number;
  settled: number;
  asked: Money;
  paid: Money;
}

export interface DuesRate {
  name: string;
  amount: Money;
}

export interface Evidence {
  statement: string;
  decision: "accept" | "decline";
  method: "device" | "grid" | "sms" | "email" | "signIn";
  at: string;
  authenticatorData?: string;
  clientDataJSON?: string;
  device?: string;
  publicKey?: string;
  signature?: string;
}

export interface FailingJob {
  id: string;
  kind: string;
  attempts: number;
  error: string;
  nextAttemptAt: string;
  isDiscardable: boolean;
}

export interface FirstSteps {
  hasSecondFactor: boolean;
  hasPeople: boolean;
  hasDues: boolean;
  hasStatement: boolean;
  hasBudget: boolean;
  hasSecondOperator: boolean;
  hasJointRule: boolean;
}

export interface Friendship {
  person: Person;
  relation: "stranger" | "requested" | "asking" | "friend" | "blocked";
}

export interface Gift {
  id: string;
  pot: PotLabel;
  amount: Money;
  refunded: Money;
  method: "wallet" | "bank" | "card" | "bitcoin" | "cash" | "allotment";
  state: "pending" | "paid" | "refunded" | "cancelled" | "failed";
  anonymous: boolean;
  createdAt: string;
  bank?: BankTransfer;
  bitcoin?: BitcoinPayment;
  card?: CardCheckout;
  claimLink?: string;
  getsUpdates?: boolean;
  giver?: Person;
  isAdopted?: boolean;
  isStandingOrder?: boolean;
  key?: string;
  link?: string;
  message?: string;
  name?: string;
  paidAt?: string;
  refundOwed?: Money;
  repeated?: Money;
  shareKey?: string;
  standingOrder?: BankTransfer;
}

export interface GiftUpdates {
  isOn: boolean;
}

export interface GridCard {
  rows: Array<Array<string>>;
}

export interface HiddenFromFeed {
  wishes: Array<Pot>;
  friends: Array<Person>;
}

export interface Identity {
  id: string;
  provider: string;
  name: string;
  createdAt: string;
}

export interface ImportedContact {
  row: number;
  effect: "added" | "updated" | "unchanged";
  details: ContactDetails;
  former: Array<string>;
}

export interface Installation {
  name: string;
  isSandbox: boolean;
  isSetUp: boolean;
  currency: string;
  timeZone: string;
  signUp: "invitation" | "open";
  minimumPasswordLength: number;
  sendsMail: boolean;
  now: string;
  signInProviders: Array<SignInProvider>;
  giftMethods: Array<"wallet" | "bank" | "card" | "bitcoin">;
  accent?: string;
  cardFee?: CardFee;
  cardTermsLink?: string;
  logoVersion?: string;
  makesCards?: boolean;
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

export interface Invitation {
  id: string;
  role: "member" | "auditor" | "operator";
  usesLeft: number;
  expiresAt: string;
  email?: string;
  link?: string;
}

export interface InvitedAddress {
  email?: string;
}

export interface JoinRequest {
  id: string;
  state: "waiting" | "accepted" | "declined";
  name: string;
  email: string;
  createdAt: string;
  friend?: Person;
  inviter?: Person;
  key?: string;
  organisation?: OrganisationLabel;
}

export interface Mailing {
  mailed: number;
  unreached: number;
}

export interface MemberLink {
  link: string;
  expiresAt: string;
}

export interface NewWish {
  title: string;
  goal: Money;
  description?: string;
  pictures?: Array<string>;
  shopLink?: string;
}

export interface NextBatch {
  payouts: Array<Payout>;
  refunds: Array<Refund>;
  total: Money;
  selection: string;
  laterCount: number;
  withheld: Array<NextBatchWithheld>;
}

export interface NextBatchWithheld {
  reason: string;
  line?: string;
  payout?: Payout;
  refund?: Refund;
}

export interface OrganisationInvitation {
  id: string;
  organisation: OrganisationLabel;
  inviter: Person;
  usesLeft: number;
  expiresAt: string;
  needsAdmission: boolean;
  email?: string;
  link?: string;
}

export interface OrganisationOffer {
  organisation: OrganisationLabel;
  hasJoined: boolean;
  needsAdmission: boolean;
  email?: string;
  inviter?: Person;
}

export interface OutboxMessage {
  to: string;
  subject: string;
  text: string;
  sentAt: string;
}

export interface OwnDues {
  name: string;
  charges: Array<Charge>;
  familyTransfer?: BankTransfer;
  transfer?: BankTransfer;
}

export interface PairingCode {
  code: string;
  expiresAt: string;
}

export interface PasskeyChallenge {
  challenge: string;
  relyingParty: string;
  userHandle?: string;
}

export interface Payout {
  id: string;
  state: "requested" | "batched" | "paid" | "cancelled" | "rejected" | "returned";
  amount: Money;
  returned: Money;
  iban: string;
  name: string;
  isToSupplier: boolean;
  purpose: string;
  reference: string;
  createdAt: string;
  isWithheld: boolean;
  batch?: string;
  batchMaker?: Person;
  byHandOn?: string;
  category?: string;
  claim?: string;
  invoiceReference?: string;
  line?: string;
  note?: string;
  organisation?: OrganisationLabel;
  paidOn?: string;
  pot?: PotLabel;
  receipt?: string;
  refund?: string;
  requester?: Person;
  signers?: Array<Person>;
  stoppedOn?: string;
  waitsUntil?: string;
}

export interface PayoutBatch {
  id: string;
  state: "file" | "sending" | "sent" | "refused" | "unknown";
  reference: string;
  count: number;
  total: Money;
  outstanding: Money;
  createdAt: string;
  downloadedAt?: string;
  formats?: Array<"pain.001.001.09" | "pain.001.001.03" | "fio">;
  mayDownload?: boolean;
  note?: string;
}

export interface PeopleImport {
  added: number;
  updated: number;
  unchanged: number;
  ignoredColumns: Array<string>;
  rows: Array<ImportedContact>;
  id?: string;
}

export interface Picture {
  id: string;
}

export interface PostalAddress {
  street: string;
  postalCode: string;
  town: string;
  country?: string;
}

export interface Pot {
  id: string;
  kind: "campaign" | "wish";
  title: string;
  description: string;
  pictures: Array<string>;
  owner: Person;
  goal: Money;
  raised: Money;
  givers: number;
  state: "open" | "fulfilled" | "unfulfilled" | "closed";
  allOrNothing: boolean;
  visibility: "public" | "link" | "friends" | "chosen";
  createdAt: string;
  takesGifts: boolean;
  isBookmarked: boolean;
  isTakenDown: boolean;
  isSecret: boolean;
  awaitsStatement?: boolean;
  chosenFriends?: Array<Person>;
  deadline?: string;
  isForTheirFriends?: boolean;
  isPlainText?: boolean;
  list?: WishListLabel;
  mayManage?: boolean;
  mayReserve?: boolean;
  organisation?: OrganisationLabel;
  pledged?: Money;
  reservation?: Reservation;
  revealAt?: string;
  shareLink?: string;
  shopLink?: string;
  surpriseFor?: Person;
  surprisePartner?: Person;
  warning?: string;
}

export interface PotComment {
  id: string;
  author: Person;
  text: string;
  createdAt: string;
}

export interface PotOffer {
  pot: PotLabel;
  receiver: string;
  balance: Money;
  mayAccept: boolean;
  expiresAt: string;
  giver?: Person;
}

export interface PotPeriod {
  pot: PotLabel;
  opening: Money;
  gifts: Money;
  refunds: Money;
  spent: Money;
  closing: Money;
}

export interface PotStatistics {
  raised: Money;
  givers: number;
  gifts: number;
  average: Money;
  largest: Money;
  history: Array<PotStatisticsDailyTotal>;
  balance?: Money;
  held?: Money;
  spent?: Money;
}

export interface PotStatisticsDailyTotal {
  day: string;
  raised: Money;
}

export interface PotUpdate {
  id: string;
  text: string;
  createdAt: string;
  isPlainText?: boolean;
  pictures?: Array<string>;
  thanker?: Person;
}

export interface Product {
  title: string;
  description: string;
  pictureLinks: Array<string>;
  id?: string;
  note?: string;
  price?: Money;
  shopLink?: string;
}

export interface Profile {
  id: string;
  username: string;
  name: string;
  bio: string;
  karma: number;
  createdAt: string;
  activePots: Array<Pot>;
  activity: Array<Activity>;
  birthday?: Birthday;
  photo?: string;
  relation?: "stranger" | "requested" | "asking" | "friend" | "blocked";
}

export interface Protection {
  devices: Array<Device>;
  methods: Array<"device" | "grid" | "sms" | "email" | "signIn">;
  steps: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
  isDeviceDemanded: boolean;
  hasExemptions: boolean;
  trustedPayees: Array<TrustedPayee>;
  blockedUntil?: string;
  gridCardPrintedAt?: string;
}

export interface Provider {
  name: "fio" | "stripe" | "bitcoin";
  isSetUp: boolean;
  balances?: Array<ProviderBalance>;
  checkedAt?: string;
  error?: string;
  heldRefunds?: Money;
  topUp?: Money;
  unbooked?: Array<ProviderTransaction>;
}

export interface ProviderBalance {
  kind: "payments" | "issuing";
  reported: Money;
  booked: Money;
  underWay: Money;
  checkedAt: string;
  difference?: Money;
  overdue?: Array<ProviderTransaction>;
}

export interface ProviderRedirect {
  link: string;
  secret: string;
}

export interface ProviderTransaction {
  id: string;
  type: string;
  amount: Money;
  createdAt: string;
}

export interface PushDevice {
  id: string;
  service: "webPush" | "apns" | "fcm";
  createdAt: string;
}

export interface RateInUse {
  name: string;
  members: number;
}

export interface Receipt {
  id: string;
}

export interface ReceiptWording {
  legalDetails?: string;
  signer?: string;
  text?: string;
}

export interface ReceiptYear {
  year: number;
  open: number;
  openTotal: Money;
  nameless: number;
  issued: number;
  unmailed: number;
  done?: number;
  total?: number;
}

export interface Refund {
  id: string;
  amount: Money;
  reference: string;
  createdAt: string;
  isPayable: boolean;
  account?: string;
  name?: string;
  pot?: PotLabel;
  waitsUntil?: string;
}

export interface RefundClaim {
  id: string;
  state: "waiting" | "claimed" | "settled";
  amount: Money;
}

export interface Report {
  id: string;
  pot: PotLabel;
  reason: string;
  createdAt: string;
  comment?: PotComment;
  reporter?: Person;
}

export interface ReportBalance {
  name: string;
  opening: Money;
  closing: Money;
  account?: string;
}

export interface ReportEntry {
  day: string;
  amount: Money;
  heading: string;
  isReversal: boolean;
  writtenAt: string;
  cardPayment?: string;
  line?: string;
  payout?: string;
  text?: string;
}

export interface ReportLine {
  category: string;
  name: string;
  amount: Money;
  isCampaign: boolean;
  budget?: Money;
  lastYear?: Money;
}

export interface ReportMonth {
  firstDay: string;
  income: Money;
  spending: Money;
}

export interface Reservation {
  isOwn: boolean;
  key?: string;
  name?: string;
}

export interface Restore {
  at: string;
  backupDay: string;
  holdsPayments: boolean;
  awaitsStaffCheck: boolean;
}

export interface Rule {
  id: string;
  match: RuleMatch;
  destination: Destination;
  assigned?: number;
  label?: string;
}

export interface RuleMatch {
  account?: string;
  direction?: "credit" | "debit";
  name?: string;
  text?: string;
}

export interface RulePreview {
  count: number;
  waiting: number;
  lines: Array<BankLine>;
}

export interface SandboxClock {
  now: string;
}

export interface SavedAccount {
  address?: PostalAddress;
  holder?: string;
  iban?: string;
}

export interface Session {
  id: string;
  isCurrent: boolean;
  userAgent: string;
  address: string;
  createdAt: string;
  lastUsedAt: string;
}

export interface Settings {
  name: string;
  signUp: "invitation" | "open";
  minimumPasswordLength: number;
  bankAccount: BankAccount;
}

export interface Shared {
  list?: WishList;
  pot?: Pot;
}

export interface ShopFeed {
  id: string;
  link: string;
  isRefreshing: boolean;
  percentDone: number;
  products: number;
  error?: string;
  refreshedAt?: string;
}

export interface SignInProvider {
  id: string;
  name: string;
}

export interface SignedIn {
  token: string;
  user: Member;
}

export interface SiteDetails {
  holder: string;
  operators: Array<string>;
  accent?: string;
  address?: string;
  contactEmail?: string;
  contactName?: string;
  contactPhone?: string;
  homeText?: string;
  legalNotice?: string;
  privacyText?: string;
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

export interface Spending {
  amount: Money;
  day: string;
  isByCard?: boolean;
  payee?: string;
  purpose?: string;
}

export interface StatementImport {
  id: string;
  state: "unclear" | "preview" | "booking" | "booked" | "undoing" | "undone" | "failed";
  lineCount: number;
  linesDone: number;
  tallies: Array<StatementImportTally>;
  lines: Array<StatementImportLine>;
  warnings: Array<string>;
  createdAt: string;
  account?: string;
  encoding?: string;
  fileName?: string;
  hasFile?: boolean;
  otherAccounts?: Array<string>;
  questions?: Array<string>;
  table?: TableOutline;
}

export interface StatementImportLine {
  day: string;
  amount: Money;
  text: string;
  verdict: "gift" | "topUp" | "refundPayment" | "payout" | "payoutReturned" | "providerPayout" | "returned" | "unmatched" | "doubtful" | "alreadyBooked" | "beforeStartDate" | "paidTwice" | "dues" | "move" | "rule";
  destination?: string;
  name?: string;
}

export interface StatementImportTally {
  verdict: "gift" | "topUp" | "refundPayment" | "payout" | "payoutReturned" | "providerPayout" | "returned" | "unmatched" | "doubtful" | "alreadyBooked" | "beforeStartDate" | "paidTwice" | "dues" | "move" | "rule";
  count: number;
  total: Money;
}

export interface StripeIssuingReply {
  approved: boolean;
}

export interface Suggestion {
  destination: Destination;
  reason: "reference" | "similarReference" | "sameAmount" | "sameSender" | "title" | "name" | "rule" | "move";
  amount?: Money;
  createdAt?: string;
  isSure?: boolean;
  label?: string;
}

export interface Supplier {
  name: string;
  account: string;
  address?: PostalAddress;
  isPublic?: boolean;
}

export interface TableLayout {
  amountsAreInCents?: boolean;
  bookedStatuses?: Array<string>;
  columns?: Array<"ignored" | "date" | "amount" | "credit" | "debit" | "direction" | "currency" | "balance" | "fee" | "status" | "id" | "name" | "account" | "bankCode" | "payer" | "payerAccount" | "payee" | "payeeAccount" | "ownAccount" | "text" | "variableSymbol">;
  dateOrder?: "dayFirst" | "monthFirst" | "yearFirst";
  decimalMark?: "point" | "comma";
  encoding?: string;
  feesAreSeparate?: boolean;
  spendingIsPositive?: boolean;
  unbookedStatuses?: Array<string>;
}

export interface TableOutline {
  columns: Array<TableOutlineColumn>;
  layout: TableLayout;
  dateOrders?: Array<"dayFirst" | "monthFirst" | "yearFirst">;
  question?: string;
  status?: string;
  topic?: "columns" | "dateOrder" | "decimalMark" | "signs" | "scale" | "fees" | "status";
}

export interface TableOutlineColumn {
  title: string;
  examples: Array<string>;
}

export interface Transfer {
  id: string;
  amount: Money;
  createdAt: string;
  description?: string;
  from?: Person;
  to?: Person;
}

export interface TransferOverview {
  to: Person;
  amount: Money;
  balanceAfter: Money;
  description?: string;
}

export interface TrustedPayee {
  id: string;
  iban?: string;
  member?: Person;
}

export interface UnreadCount {
  unread: number;
}

export interface Verification {
  holds: boolean;
  accounts: number;
  entries: number;
  faults: Array<string>;
}

export interface WaitingVerdict {
  pot: PotLabel;
  lastDay: string;
  reason: string;
  goal?: Money;
  raised?: Money;
}

export interface Wallet {
  balance: Money;
  topUp: BankTransfer;
  held?: Money;
}

export interface WalletEntry {
  reason: "openingBalance" | "bankLine" | "gift" | "refund" | "refundPayment" | "topUp" | "wish" | "withdrawal" | "bankReversal" | "transfer" | "payout" | "payoutReturned" | "chargeback" | "fee" | "assetMove" | "gain" | "ownBusiness" | "deposit" | "cardPayment" | "cardRefund" | "cardRemainder" | "correction";
  amount: Money;
  balance: Money;
  at: string;
  day?: string;
  party?: string;
  pot?: PotLabel;
  text?: string;
}

export interface WishList {
  id: string;
  title: string;
  owner: Person;
  wishes: Array<Pot>;
  day?: string;
  partner?: Person;
  shareLink?: string;
}

export interface WishListLabel {
  id: string;
  title: string;
  day?: string;
}

export interface YearlyReceipt {
  year: number;
  giver: string;
  issuer: string;
  total: Money;
  count: number;
  gifts: Array<Gift>;
}
