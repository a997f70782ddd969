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
   * For members. No API key may call it.
   *
   * `POST /v1/claims/{id}/acceptance`
   */
  acceptClaim(fields: AcceptClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Become friends by a link.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/friend-links/acceptance`
   */
  acceptFriendLink(fields: AcceptFriendLinkInput, options?: RequestOptions): Promise<Friendship>;
  /**
   * Join an organisation as a plain member, by an invitation's link.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisation-invitations/acceptance`
   */
  acceptOrganisationInvitation(fields: AcceptOrganisationInvitationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Take over a campaign that was offered.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/hand-over/acceptance`
   */
  acceptPotOffer(fields: AcceptPotOfferInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Activate an app with its one-time code, and set its PIN. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/app-instances`
   */
  activateApp(fields: ActivateAppInput, options?: RequestOptions): Promise<AppActivation>;
  /**
   * Add an account of the club's. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bank-accounts`
   */
  addBankAccount(fields: AddBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Bookmark a campaign or wish.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/bookmarks/{id}`
   */
  addBookmark(fields: AddBookmarkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Add an uploaded receipt to a payment by card.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/card-payments/{id}/receipts`
   */
  addCardReceipt(fields: AddCardReceiptInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Add a person to the register.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people`
   */
  addContact(fields: AddContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Ask someone to be friends. Asking back accepts.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/friends`
   */
  addFriend(fields: AddFriendInput, options?: RequestOptions): Promise<Friendship>;
  /**
   * Add a passkey. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/passkeys`
   */
  addPasskey(fields: AddPasskeyInput, options?: RequestOptions): Promise<Identity>;
  /**
   * Have pushes sent to this browser or phone.
   *
   * For members. Also for a paired device's token. No API key may call it.
   *
   * `POST /v1/me/push-devices`
   */
  addPushDevice(fields: AddPushDeviceInput, options?: RequestOptions): Promise<PushDevice>;
  /**
   * Add a Google Merchant, Heureka or CSV feed.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/feeds`
   */
  addShopFeed(fields: AddShopFeedInput, options?: RequestOptions): Promise<ShopFeed>;
  /**
   * Add wishes to one's list.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/wish-lists/{id}/wishes`
   */
  addToWishList(fields: AddToWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Take a gift that one made as a guest into one's account.
   *
   * The gift is named in the body, since the audit log shows paths and would tie it to its giver's sign-up.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/adopted-gifts`
   */
  adoptGift(fields: AdoptGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Move time on, and run the jobs that are then due.
   *
   * For members. Only in a sandbox. No API key may call it.
   *
   * `POST /v1/sandbox/clock`
   */
  advanceSandboxClock(fields: AdvanceSandboxClockInput, options?: RequestOptions): Promise<SandboxClock>;
  /**
   * Agree to another owner's step. It runs once enough have. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/proposals/{id}/agreement`
   */
  agreeToProposal(fields: AgreeToProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * Allow one more download of a batch's file. It has the same message id. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/payout-batches/{id}/copies`
   */
  allowBatchCopy(fields: AllowBatchCopyInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Add a note or an invoice to a bank line.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/bank-lines/{id}`
   */
  annotateBankLine(fields: AnnotateBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Send a claim back to its claimant with a question.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/claims/{id}/question`
   */
  askBackClaim(fields: AskBackClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Ask the operators for an account, by a member's link.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/join-requests`
   */
  askToJoin(fields: AskToJoinInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Assign an unmatched line. Assign part of it several times to split it. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bank-lines/{id}/assignments`
   */
  assignBankLine(fields: AssignBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Assign several bank lines. One approval covers them all, and the club's own filing needs none. It may need
   * approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/assignments`
   */
  assignBankLines(fields: AssignBankLinesInput, options?: RequestOptions): Promise<AssignedLines>;
  /**
   * Give an organisation's card to a holder and a group. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/cards/{id}/assignment`
   */
  assignCard(fields: AssignCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Block an app instance for good, and sign it out.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/app-instances/{id}/block`
   */
  blockAppInstance(fields: BlockAppInstanceInput, options?: RequestOptions): Promise<Done>;
  /**
   * Block someone: no friendship, requests or comments, and no sight of one's wishes.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/blocks/{username}`
   */
  blockMember(fields: BlockMemberInput, options?: RequestOptions): Promise<Done>;
  /**
   * Block all of a member's app instances.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/members/{username}/app-block`
   */
  blockMembersApps(fields: BlockMembersAppsInput, options?: RequestOptions): Promise<Done>;
  /**
   * Take back one's request, until it is in a batch.
   *
   * For members. An API key needs the scope `payouts:write`.
   *
   * `POST /v1/payouts/{id}/cancellation`
   */
  cancelPayout(fields: CancelPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Withdraw one's pending pledge. Money that still arrives with its reference counts as a gift.
   *
   * For anyone. An API key needs the scope `gifts:write`.
   *
   * `POST /v1/gifts/{id}/cancellation`
   */
  cancelPledge(fields: CancelPledgeInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Take back one's word to bring a wish.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/reservations/cancellation`
   */
  cancelReservation(fields: CancelReservationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change one's e-mail address. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/email`
   */
  changeEmail(fields: ChangeEmailInput, options?: RequestOptions): Promise<Member>;
  /**
   * In an app's sign-in: change its PIN.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/app-pin`
   */
  changePIN(fields: ChangePINInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change one's password, which ends all other sign-ins. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/password`
   */
  changePassword(fields: ChangePasswordInput, options?: RequestOptions): Promise<Done>;
  /**
   * Set one's phone number, or remove it. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/phone`
   */
  changePhone(fields?: ChangePhoneInput, options?: RequestOptions): Promise<Member>;
  /**
   * Ask whether an invitation or one-time link still works, without using it.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/links`
   */
  checkLink(fields: CheckLinkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Poll a provider now. A failure is in the reply's `error`.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/providers/{name}/check`
   */
  checkProvider(fields: CheckProviderInput, options?: RequestOptions): Promise<Provider>;
  /**
   * Check a transfer without sending it.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/transfers/overview`
   */
  checkTransfer(fields: CheckTransferInput, options?: RequestOptions): Promise<TransferOverview>;
  /**
   * Choose mail and push for some kinds of notification.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/delivery`
   */
  chooseDelivery(fields: ChooseDeliveryInput, options?: RequestOptions): Promise<DeliverySettings>;
  /**
   * Say how a statement is to be read. Once it is confirmed, that holds for later files like it.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/statements/{id}/layout`
   */
  chooseStatementLayout(fields: ChooseStatementLayoutInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Name the bank account for a refund that has none. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/refunds/{id}/claim`
   */
  claimRefund(fields: ClaimRefundInput, options?: RequestOptions): Promise<RefundClaim>;
  /**
   * Free one's wish, without learning whether anyone meant to bring it.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/reservation`
   */
  clearReservation(fields: ClearReservationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Close an empty account, or open it again. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/bank-accounts/{id}/closing`
   */
  closeBankAccount(fields: CloseBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Close one's campaign or wish. All or nothing refunds every gift. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/closure`
   */
  closePot(fields: ClosePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Close a year. Any later change of it is a correction. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/books/closed-years`
   */
  closeYear(fields: CloseYearInput, options?: RequestOptions): Promise<ClosedYear>;
  /**
   * Accept with a one-time code, the grid card or the password.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/approvals/{id}/confirmation`
   */
  confirmApproval(fields: ConfirmApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Tie a requested card to its issuer's token, and so activate it. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/cards/{id}/confirmation`
   */
  confirmCard(fields: ConfirmCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Import a member list that was previewed.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people-imports/{id}/confirmation`
   */
  confirmPeopleImport(fields: ConfirmPeopleImportInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * Confirm the recovery key. Entering it shows that someone has it.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/recovery-key/confirmation`
   */
  confirmRecoveryKey(fields: ConfirmRecoveryKeyInput, options?: RequestOptions): Promise<Done>;
  /**
   * Confirm, after a restore, that the list of staff is right. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/staff/confirmation`
   */
  confirmStaff(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Book an uploaded statement. A long one goes on in the background. It may need approval.
   *
   * For operators. An API key needs the scope `statements:write`.
   *
   * `POST /v1/office/statements/{id}/confirmation`
   */
  confirmStatement(fields: ConfirmStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Connect Fio banka. The token is tried first. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/fio`
   */
  connectFio(fields?: ConnectFioInput, options?: RequestOptions): Promise<ServiceConnection>;
  /**
   * Connect a mail server. Its login is tried first. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/mail-server`
   */
  connectMail(fields: ConnectMailInput, options?: RequestOptions): Promise<ServiceConnection>;
  /**
   * Connect Stripe. The key's permissions are tried first. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/stripe`
   */
  connectStripe(fields?: ConnectStripeInput, options?: RequestOptions): Promise<ServiceConnection>;
  /**
   * Preview a statement's file for another account.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/statements/{id}/copies`
   */
  copyStatement(fields: CopyStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Make a wish of one's own from another, for friends and with no deadline.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/copies`
   */
  copyWish(fields: CopyWishInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Count one's unread notifications.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/notifications/unread`
   */
  countUnreadNotifications(fields?: Record<string, never>, options?: RequestOptions): Promise<UnreadCount>;
  /**
   * Make an API key. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/api-keys`
   */
  createAPIKey(fields: CreateAPIKeyInput, options?: RequestOptions): Promise<APIKey>;
  /**
   * Have an activation code shown, as where no mail or SMS is sent. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/app-code`
   */
  createAppCode(fields?: Record<string, never>, options?: RequestOptions): Promise<PairingCode>;
  /**
   * Register a card, or ask for a virtual one. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/cards`
   */
  createCard(fields: CreateCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Get the key with which Stripe's frames show a card's number.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/cards/{id}/key`
   */
  createCardKey(fields: CreateCardKeyInput, options?: RequestOptions): Promise<CardKey>;
  /**
   * Add a category. If one of that name and kind exists, that is the reply.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/categories`
   */
  createCategory(fields: CreateCategoryInput, options?: RequestOptions): Promise<BookCategory>;
  /**
   * Claim an expense from an organisation or a campaign.
   *
   * For members. An API key needs the scope `claims:write`.
   *
   * `POST /v1/claims`
   */
  createClaim(fields: CreateClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Get the link by which a giver claims a refund. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/refunds/{id}/claim-link`
   */
  createClaimLink(fields: CreateClaimLinkInput, options?: RequestOptions): Promise<ClaimLink>;
  /**
   * Ask people for dues, or for any other sum.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/dues`
   */
  createDues(fields: CreateDuesInput, options?: RequestOptions): Promise<Dues>;
  /**
   * Make a link that lets any member become one's friend for 14 days. It replaces the last.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/friend-links`
   */
  createFriendLink(fields?: Record<string, never>, options?: RequestOptions): Promise<MemberLink>;
  /**
   * Make a grid card, which replaces any earlier one. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/grid-card`
   */
  createGridCard(fields?: Record<string, never>, options?: RequestOptions): Promise<GridCard>;
  /**
   * Make a group. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/groups`
   */
  createGroup(fields: CreateGroupInput, options?: RequestOptions): Promise<OrganisationGroup>;
  /**
   * Invite people. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/invitations`
   */
  createInvitation(fields?: CreateInvitationInput, options?: RequestOptions): Promise<Invitation>;
  /**
   * Make a link to hand to a member, for where there is no mail server. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/members/{username}/links`
   */
  createMemberLink(fields: CreateMemberLinkInput, options?: RequestOptions): Promise<MemberLink>;
  /**
   * Make an organisation, and be its first owner.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations`
   */
  createOrganisation(fields: CreateOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Invite people into an organisation by e-mail or link.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/invitations`
   */
  createOrganisationInvitation(fields: CreateOrganisationInvitationInput, options?: RequestOptions): Promise<OrganisationInvitation>;
  /**
   * Make the one-time code for a member whom neither SMS nor mail can reach. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/members/{username}/pairing-code`
   */
  createPairingCode(fields: CreatePairingCodeInput, options?: RequestOptions): Promise<PairingCode>;
  /**
   * Start adding or using a passkey.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/passkey-challenges`
   */
  createPasskeyChallenge(fields?: Record<string, never>, options?: RequestOptions): Promise<PasskeyChallenge>;
  /**
   * Put the requested payouts, and the refunds owed to known accounts, in a batch of at most 200. It may need
   * approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/payout-batches`
   */
  createPayoutBatch(fields?: CreatePayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Start a campaign or make a wish.
   *
   * For members. An API key needs the scope `pots:write`.
   *
   * `POST /v1/pots`
   */
  createPot(fields: CreatePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Make a recovery key for backups. It is used once it is confirmed. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/recovery-key`
   */
  createRecoveryKey(fields?: Record<string, never>, options?: RequestOptions): Promise<RecoveryKey>;
  /**
   * Make a rule for bank lines. It takes up to 1,000 waiting lines at once. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/rules`
   */
  createRule(fields: CreateRuleInput, options?: RequestOptions): Promise<Rule>;
  /**
   * Add a webhook. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/webhooks`
   */
  createWebhook(fields: CreateWebhookInput, options?: RequestOptions): Promise<Webhook>;
  /**
   * Make a wish list.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/wish-lists`
   */
  createWishList(fields: CreateWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Accept or decline with a paired device's signature.
   *
   * For anyone. Also for a paired device's token. No API key may call it.
   *
   * `POST /v1/approvals/{id}/decision`
   */
  decideApproval(fields: DecideApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Say whether a doubtful line repeats an earlier one. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bank-lines/{id}/decision`
   */
  decideDoubtfulLine(fields: DecideDoubtfulLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Accept a request to join, which makes the account, or decline it.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/join-requests/{id}`
   */
  decideJoinRequest(fields: DecideJoinRequestInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Say that the books lack no line of some past days. It counts as a statement, and is undone like one. It may
   * need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bank-coverage/quiet-days`
   */
  declareQuietDays(fields: DeclareQuietDaysInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Decline a claim for good.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/claims/{id}/refusal`
   */
  declineClaim(fields: DeclineClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Delete one's account, once no money is left in it. The books keep the amounts. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/deletion`
   */
  deleteAccount(fields: DeleteAccountInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a comment, as its author, the campaign or wish's owner or an operator.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/comments/{comment}`
   */
  deleteComment(fields: DeleteCommentInput, options?: RequestOptions): Promise<Done>;
  /**
   * Withdraw dues of which nothing is paid.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/dues/{id}`
   */
  deleteDues(fields: DeleteDuesInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a group that has no cards.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/groups/{id}`
   */
  deleteGroup(fields: DeleteGroupInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete an organisation that has no money left, with its cards and campaigns. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/organisations/{id}`
   */
  deleteOrganisation(fields: DeleteOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Erase one's campaign or wish and refund the money still in it. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}`
   */
  deletePot(fields: DeletePotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a rule. What it has assigned stays.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/rules/{id}`
   */
  deleteRule(fields: DeleteRuleInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete an update of one's campaign or wish.
   *
   * For members. An API key needs the scope `pots:write`.
   *
   * `DELETE /v1/pots/{id}/updates/{update}`
   */
  deleteUpdate(fields: DeleteUpdateInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a webhook and its log.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/webhooks/{id}`
   */
  deleteWebhook(fields: DeleteWebhookInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete one's wish list, or leave it to its other host. Its wishes stay.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/wish-lists/{id}`
   */
  deleteWishList(fields: DeleteWishListInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change a payment's note or category, or say that its receipt is lost.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/card-payments/{id}`
   */
  describeCardPayment(fields: DescribeCardPaymentInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Give up a message that cannot be delivered.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/jobs/{id}`
   */
  discardJob(fields: DiscardJobInput, options?: RequestOptions): Promise<Done>;
  /**
   * Drop a statement that was not confirmed.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/statements/{id}`
   */
  discardStatement(fields: DiscardStatementInput, options?: RequestOptions): Promise<Done>;
  /**
   * Disconnect mail, Stripe or Fio. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/connections/{service}`
   */
  disconnectService(fields: DisconnectServiceInput, options?: RequestOptions): Promise<ServiceConnection>;
  /**
   * Stop showing a pledge. Its money still counts if it comes.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/pledges/{pledge}`
   */
  dismissPledge(fields: DismissPledgeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Dismiss a report.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/reports/{id}`
   */
  dismissReport(fields: DismissReportInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop trusting a payee. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/me/trusted-payees/{id}`
   */
  distrustPayee(fields: DistrustPayeeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Download a backup. It is the one that the caller asked for within the last day, as an encrypted ZIP file.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/backup-download`
   */
  downloadBackup(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a batch's outstanding payouts for the bank. It works once, and is recorded.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/payout-batches/{id}/file`
   */
  downloadPayoutBatch(fields: DownloadPayoutBatchInput, options?: RequestOptions): Promise<Blob>;
  /**
   * In an app's sign-in: get a token that stands in for its PIN.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/app-fingerprint`
   */
  enableFingerprint(fields?: Record<string, never>, options?: RequestOptions): Promise<FingerprintToken>;
  /**
   * End all of one's other sign-ins.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/sessions`
   */
  endOtherSessions(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Withdraw or decline the offer of a campaign.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/hand-over`
   */
  endPotOffer(fields: EndPotOfferInput, options?: RequestOptions): Promise<Done>;
  /**
   * End one of one's sign-ins.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/sessions/{id}`
   */
  endSession(fields: EndSessionInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a member's devices, grid card, passkeys, linked accounts, trusted payees and phone number, as when they
   * have lost them. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/members/{username}/protection`
   */
  endSubscription(fields: EndSubscriptionInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop waiting for the bank. It has missed its goal, and its gifts are refunded. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/verdicts/{id}`
   */
  endVerdictWait(fields: EndVerdictWaitInput, options?: RequestOptions): Promise<Done>;
  /**
   * Erase a person. Bank lines and issued receipts stay, as part of the books.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/people/{id}`
   */
  eraseContact(fields: EraseContactInput, options?: RequestOptions): Promise<Done>;
  /**
   * Download the report as PDF or as a workbook.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/report/file`
   */
  exportAnnualReport(fields: ExportAnnualReportInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download at most 100,000 bank lines as CSV.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/bank-line-export`
   */
  exportBankLines(fields?: ExportBankLinesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download payments by card as CSV.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/card-authorizations/export`
   */
  exportCardAuthorizations(fields?: ExportCardAuthorizationsInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the register as CSV.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/people-export`
   */
  exportContacts(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the journal, of at most 200,000 entries, with all wallets as one account.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/journal`
   */
  exportJournal(fields: ExportJournalInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download one's data as JSON.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/export`
   */
  exportMyData(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a pot's statement as CSV.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/pots/{id}/entries/export`
   */
  exportPotEntries(fields: ExportPotEntriesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the report on all pots as CSV.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/pots/export`
   */
  exportPotPeriods(fields: ExportPotPeriodsInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a wallet's statement as CSV.
   *
   * For members. An API key needs the scope `wallet:read`.
   *
   * `GET /v1/me/wallet/entries/export`
   */
  exportWalletEntries(fields?: ExportWalletEntriesInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Pay one's pending gift by play card or play bitcoin.
   *
   * For anyone. Only in a sandbox. No API key may call it.
   *
   * `POST /v1/sandbox/checkouts/{id}`
   */
  finishPlayCheckout(fields: FinishPlayCheckoutInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Finish signing in with a provider, or linking it. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/provider-sign-ins/completion`
   */
  finishProviderSignIn(fields: FinishProviderSignInInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Remove one's saved bank account. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/me/bank-account`
   */
  forgetAccount(fields?: ForgetAccountInput, options?: RequestOptions): Promise<Done>;
  /**
   * Move money from one's wallet into that of one's organisation. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/deposits`
   */
  fundOrganisation(fields: FundOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Report on the club's money in a period.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/report`
   */
  getAnnualReport(fields: GetAnnualReportInput, options?: RequestOptions): Promise<AnnualReport>;
  /**
   * Download the logo on a white square of 512 pixels, as PNG.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/site/app-icon`
   */
  getAppIcon(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's approval, or wait for its outcome.
   *
   * For anyone. Also for a paired device's token. An API key needs one of the scopes `pots:write`, `gifts:write`,
   * `transfers:write`, `payouts:write`, `cards:write`, `claims:write`, `statements:write`.
   *
   * `GET /v1/approvals/{id}`
   */
  getApproval(fields: GetApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Read what needs approval.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/approval-policy`
   */
  getApprovalPolicy(fields?: Record<string, never>, options?: RequestOptions): Promise<ApprovalPolicy>;
  /**
   * List the backups, and where they go.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/backups`
   */
  getBackups(fields?: Record<string, never>, options?: RequestOptions): Promise<BackupReport>;
  /**
   * Read which days the statements cover, and where they prove the books.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/bank-coverage`
   */
  getBankCoverage(fields?: GetBankCoverageInput, options?: RequestOptions): Promise<BankCoverage>;
  /**
   * Read a bank line, with suggestions.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/bank-lines/{id}`
   */
  getBankLine(fields: GetBankLineInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Read the totals of the books.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books`
   */
  getBooks(fields?: Record<string, never>, options?: RequestOptions): Promise<Books>;
  /**
   * Read a card, its controls and what is left of its limits.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/cards/{id}`
   */
  getCard(fields: GetCardInput, options?: RequestOptions): Promise<Card>;
  /**
   * Read one's alerts for a card, a group or an organisation.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/card-alerts`
   */
  getCardAlerts(fields?: GetCardAlertsInput, options?: RequestOptions): Promise<CardAlerts>;
  /**
   * Work out what covering the fee adds to a gift by card.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/card-fee`
   */
  getCardFee(fields: GetCardFeeInput, options?: RequestOptions): Promise<Money>;
  /**
   * Read one payment by card, with its receipts.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/card-payments/{id}`
   */
  getCardPayment(fields: GetCardPaymentInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Sum payments by day and category, for the last 30 days unless told otherwise.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/card-authorizations/statistics`
   */
  getCardStatistics(fields?: GetCardStatisticsInput, options?: RequestOptions): Promise<CardStatistics>;
  /**
   * Read what one has told Stripe for one's cards.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/cardholder`
   */
  getCardholder(fields?: Record<string, never>, options?: RequestOptions): Promise<Cardholder>;
  /**
   * Read a claim, as its claimant, an owner or the staff.
   *
   * For members. An API key needs the scope `claims:read`.
   *
   * `GET /v1/claims/{id}`
   */
  getClaim(fields: GetClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Read a person's entry in the register.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/people/{id}`
   */
  getContact(fields: GetContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Read how one's notifications are delivered.
   *
   * For members. Also for a paired device's token. No API key may call it.
   *
   * `GET /v1/me/delivery`
   */
  getDeliverySettings(fields?: Record<string, never>, options?: RequestOptions): Promise<DeliverySettings>;
  /**
   * Download a donation receipt, as its giver or the staff.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/donation-receipts/{id}`
   */
  getDonationReceiptFile(fields: GetDonationReceiptFileInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read how far dues are paid.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/dues/{id}`
   */
  getDues(fields: GetDuesInput, options?: RequestOptions): Promise<Dues>;
  /**
   * Download letters to those who have not paid, as PDF.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/dues/{id}/letters`
   */
  getDuesLetters(fields: GetDuesLettersInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read how one's approval was decided.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/approvals/{id}/evidence`
   */
  getEvidence(fields: GetEvidenceInput, options?: RequestOptions): Promise<Evidence>;
  /**
   * List the wishes of all one's friends, newest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/feed`
   */
  getFeed(fields?: GetFeedInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * Read which of the first steps are done.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/first-steps`
   */
  getFirstSteps(fields?: Record<string, never>, options?: RequestOptions): Promise<FirstSteps>;
  /**
   * See whose friend link this is.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/friend-links`
   */
  getFriendLink(fields: GetFriendLinkInput, options?: RequestOptions): Promise<Person>;
  /**
   * Read one's own gift.
   *
   * For anyone. An API key needs the scope `gifts:read`.
   *
   * `GET /v1/gifts/{id}`
   */
  getGift(fields: GetGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * See whether updates are mailed to a guest.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/gifts/{id}/updates`
   */
  getGiftUpdates(fields: GetGiftUpdatesInput, options?: RequestOptions): Promise<GiftUpdates>;
  /**
   * List what one has hidden: the newest 100 of each.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/feed/hidden`
   */
  getHiddenFromFeed(fields?: Record<string, never>, options?: RequestOptions): Promise<HiddenFromFeed>;
  /**
   * Describe this server.
   *
   * For anyone. Any API key may call it.
   *
   * `GET /v1/installation`
   */
  getInstallation(fields?: Record<string, never>, options?: RequestOptions): Promise<Installation>;
  /**
   * Read which address an invitation is for.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/invitations/address`
   */
  getInvitedAddress(fields: GetInvitedAddressInput, options?: RequestOptions): Promise<InvitedAddress>;
  /**
   * See what became of one's request to join.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/join-requests/{id}`
   */
  getJoinRequest(fields: GetJoinRequestInput, options?: RequestOptions): Promise<JoinRequest>;
  /**
   * Download the logo as PNG.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/site/logo`
   */
  getLogo(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's own account.
   *
   * For members. An API key needs the scope `profile:read`.
   *
   * `GET /v1/me`
   */
  getMe(fields?: Record<string, never>, options?: RequestOptions): Promise<Member>;
  /**
   * List what the next batch of payouts would take, and what is held back.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/next-payout-batch`
   */
  getNextBatch(fields?: Record<string, never>, options?: RequestOptions): Promise<NextBatch>;
  /**
   * Read an organisation's members and groups, as its member or the staff.
   *
   * For members. An API key needs the scope `organisations:read`.
   *
   * `GET /v1/organisations/{id}`
   */
  getOrganisation(fields: GetOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Read the layers on all of an organisation's cards, or on a group's.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/organisations/{id}/controls`
   */
  getOrganisationControls(fields: GetOrganisationControlsInput, options?: RequestOptions): Promise<Page<CardLayer>>;
  /**
   * Read which organisation an invitation leads into.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/organisation-invitations/offer`
   */
  getOrganisationOffer(fields: GetOrganisationOfferInput, options?: RequestOptions): Promise<OrganisationOffer>;
  /**
   * Read one's dues and how to pay them, with the key of one's private link.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/dues/{id}`
   */
  getOwnDues(fields: GetOwnDuesInput, options?: RequestOptions): Promise<OwnDues>;
  /**
   * Read a pairing that this sign-in started. The id `latest` names the last one.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/pairings/{id}`
   */
  getPairing(fields: GetPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Ask whether a pairing token still works, without using it.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/pairing-offers`
   */
  getPairingOffer(fields: GetPairingOfferInput, options?: RequestOptions): Promise<PairingOffer>;
  /**
   * Read a payout, as its requester or the staff.
   *
   * For members. An API key needs the scope `payouts:read`.
   *
   * `GET /v1/payouts/{id}`
   */
  getPayout(fields: GetPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Read a batch of payouts.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/payout-batches/{id}`
   */
  getPayoutBatch(fields: GetPayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Download a picture as JPEG.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pictures/{id}`
   */
  getPicture(fields: GetPictureInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read a pot.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}`
   */
  getPot(fields: GetPotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Get a pot's own payment details, as for a poster.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/bank-transfer`
   */
  getPotBankTransfer(fields: GetPotBankTransferInput, options?: RequestOptions): Promise<BankTransfer>;
  /**
   * Read the offer of a campaign, as its owner or its receiver.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/pots/{id}/hand-over`
   */
  getPotOffer(fields: GetPotOfferInput, options?: RequestOptions): Promise<PotOffer>;
  /**
   * Read the statistics of a pot's gifts.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/statistics`
   */
  getPotStatistics(fields: GetPotStatisticsInput, options?: RequestOptions): Promise<PotStatistics>;
  /**
   * Read a suggested product.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/products/{id}`
   */
  getProduct(fields: GetProductInput, options?: RequestOptions): Promise<Product>;
  /**
   * Read a public profile.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/users/{username}`
   */
  getProfile(fields: GetProfileInput, options?: RequestOptions): Promise<Profile>;
  /**
   * Read what an owner of one's organisation has asked for.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/proposals/{id}`
   */
  getProposal(fields: GetProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * Read one's devices, grid card and trusted payees.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/protection`
   */
  getProtection(fields?: Record<string, never>, options?: RequestOptions): Promise<Protection>;
  /**
   * Download a receipt, as its uploader, an owner or the staff.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/receipts/{id}`
   */
  getReceipt(fields: GetReceiptInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download the receipts that were not mailed, as one PDF.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/receipt-years/{year}/letters`
   */
  getReceiptLetters(fields: GetReceiptLettersInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Download a photographed receipt as an upright JPEG.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/receipts/{id}/picture`
   */
  getReceiptPicture(fields: GetReceiptPictureInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read what is printed on donation receipts.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/receipt-wording`
   */
  getReceiptWording(fields?: Record<string, never>, options?: RequestOptions): Promise<ReceiptWording>;
  /**
   * Read how far a year's donation receipts are.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/receipt-years/{year}`
   */
  getReceiptYear(fields: GetReceiptYearInput, options?: RequestOptions): Promise<ReceiptYear>;
  /**
   * Read a refund by its claim link.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/refunds/{id}/claim`
   */
  getRefundClaim(fields: GetRefundClaimInput, options?: RequestOptions): Promise<RefundClaim>;
  /**
   * Get a play camt.053 statement that pays the pending bank pledges and the batched payouts.
   *
   * For operators and auditors. Only in a sandbox. No API key may call it.
   *
   * `GET /v1/sandbox/statement`
   */
  getSandboxStatement(fields?: Record<string, never>, options?: RequestOptions): Promise<Blob>;
  /**
   * Read one's saved bank account.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/bank-account`
   */
  getSavedAccount(fields?: GetSavedAccountInput, options?: RequestOptions): Promise<SavedAccount>;
  /**
   * Read the settings.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/settings`
   */
  getSettings(fields?: Record<string, never>, options?: RequestOptions): Promise<Settings>;
  /**
   * Read who runs this site, and its texts.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/site`
   */
  getSiteDetails(fields?: Record<string, never>, options?: RequestOptions): Promise<SiteDetails>;
  /**
   * Read a statement's preview or progress.
   *
   * For operators and auditors. An API key needs the scope `statements:write`.
   *
   * `GET /v1/office/statements/{id}`
   */
  getStatement(fields: GetStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Download a statement's file as it came.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/statements/{id}/file`
   */
  getStatementFile(fields: GetStatementFileInput, options?: RequestOptions): Promise<Blob>;
  /**
   * Read a transfer that one sent or got.
   *
   * For members. An API key needs the scope `wallet:read`.
   *
   * `GET /v1/transfers/{id}`
   */
  getTransfer(fields: GetTransferInput, options?: RequestOptions): Promise<Transfer>;
  /**
   * Read one's wallet and how to top it up.
   *
   * For members. An API key needs the scope `wallet:read`.
   *
   * `GET /v1/me/wallet`
   */
  getWallet(fields?: GetWalletInput, options?: RequestOptions): Promise<Wallet>;
  /**
   * Read a wish list.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/wish-lists/{id}`
   */
  getWishList(fields: GetWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Sum up one's gifts of a calendar year.
   *
   * For members. An API key needs the scope `gifts:read`.
   *
   * `GET /v1/me/receipts/{year}`
   */
  getYearlyReceipt(fields: GetYearlyReceiptInput, options?: RequestOptions): Promise<YearlyReceipt>;
  /**
   * Give from the wallet, or start a gift by bank, card or bitcoin. It may need approval.
   *
   * For anyone. An API key needs the scope `gifts:write`.
   *
   * `POST /v1/pots/{id}/gifts`
   */
  giveToPot(fields: GiveToPotInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Hand a campaign over, with its money. Unless one owns the receiver, it waits for their consent. It may need
   * approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/hand-over`
   */
  handOverPot(fields: HandOverPotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Hide all of a friend's wishes, or show them again.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/feed/friends/{username}`
   */
  hideFriend(fields: HideFriendInput, options?: RequestOptions): Promise<Done>;
  /**
   * Hide a notification.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/notifications/{id}`
   */
  hideNotification(fields: HideNotificationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Hide a wish from one's feed, or show it again.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/feed/wishes/{id}`
   */
  hideWish(fields: HideWishInput, options?: RequestOptions): Promise<Done>;
  /**
   * Import a member list from CSV or Excel.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people/import`
   */
  importPeople(fields: ImportPeopleInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * Fetch a picture from the web, as if it were uploaded.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/picture-imports`
   */
  importPicture(fields: ImportPictureInput, options?: RequestOptions): Promise<Picture>;
  /**
   * Mail an invitation to each member in the register who has no account.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people-invitations`
   */
  inviteContacts(fields?: Record<string, never>, options?: RequestOptions): Promise<Mailing>;
  /**
   * Invite a member into an organisation.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/members`
   */
  inviteToOrganisation(fields: InviteToOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Make a receipt for one donation, and mail it.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people/{id}/receipts`
   */
  issueReceipt(fields: IssueReceiptInput, options?: RequestOptions): Promise<DonationReceipt>;
  /**
   * Make a receipt for each giver of a year, and mail it. It goes on in the background.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/receipt-years/{year}/issue`
   */
  issueYearlyReceipts(fields: IssueYearlyReceiptsInput, options?: RequestOptions): Promise<ReceiptYear>;
  /**
   * Accept an organisation's invitation.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/acceptance`
   */
  joinOrganisation(fields: JoinOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Object to an owner's replacement.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/organisations/{id}/owner-replacements/{username}`
   */
  keepOwner(fields: KeepOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Take one's name off a surprise for two, as its second person.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/partner`
   */
  leaveSurprise(fields: LeaveSurpriseInput, options?: RequestOptions): Promise<Done>;
  /**
   * List one's API keys that still work, newest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/api-keys`
   */
  listAPIKeys(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<APIKey>>;
  /**
   * List the names of all organisations, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/organisations`
   */
  listAllOrganisations(fields?: ListAllOrganisationsInput, options?: RequestOptions): Promise<Page<OrganisationLabel>>;
  /**
   * List one's app instances.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/app-instances`
   */
  listAppInstances(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<AppInstance>>;
  /**
   * Read the audit log, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/audit`
   */
  listAuditRecords(fields?: ListAuditRecordsInput, options?: RequestOptions): Promise<Page<AuditRecord>>;
  /**
   * List the club's accounts.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/bank-accounts`
   */
  listBankAccounts(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ClubAccount>>;
  /**
   * List or search bank lines, the latest day first.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/bank-lines`
   */
  listBankLines(fields?: ListBankLinesInput, options?: RequestOptions): Promise<Page<BankLine>>;
  /**
   * List one's friends' birthdays of the next 30 days, the nearest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/birthdays`
   */
  listBirthdays(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ComingBirthday>>;
  /**
   * List the present and earlier bitcoin keys, with their gap limits.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/bitcoin-keys`
   */
  listBitcoinKeys(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<BitcoinKey>>;
  /**
   * List bookmarked pots, the last saved first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/bookmarks`
   */
  listBookmarks(fields?: ListBookmarksInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * List the payments of a card, a group, an organisation or oneself, newest first.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/card-authorizations`
   */
  listCardAuthorizations(fields?: ListCardAuthorizationsInput, options?: RequestOptions): Promise<Page<CardAuthorization>>;
  /**
   * List the cards that one holds, or those that one may see in an organisation.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/cards`
   */
  listCards(fields?: ListCardsInput, options?: RequestOptions): Promise<Page<Card>>;
  /**
   * List all categories, income first.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/categories`
   */
  listCategories(fields?: ListCategoriesInput, options?: RequestOptions): Promise<Page<BookCategory>>;
  /**
   * List who is asked, and what each has paid.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/dues/{id}/people`
   */
  listCharges(fields: ListChargesInput, options?: RequestOptions): Promise<Page<Charge>>;
  /**
   * List what one may claim from, the likeliest first.
   *
   * For members. An API key needs the scope `claims:read`.
   *
   * `GET /v1/claim-sources`
   */
  listClaimSources(fields?: ListClaimSourcesInput, options?: RequestOptions): Promise<Page<ClaimSource>>;
  /**
   * List one's own claims, or those that one may answer, newest first.
   *
   * For members. An API key needs the scope `claims:read`.
   *
   * `GET /v1/claims`
   */
  listClaims(fields?: ListClaimsInput, options?: RequestOptions): Promise<Page<Claim>>;
  /**
   * List the closed years, the latest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/books/closed-years`
   */
  listClosedYears(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ClosedYear>>;
  /**
   * List a pot's comments, newest first.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/comments`
   */
  listComments(fields: ListCommentsInput, options?: RequestOptions): Promise<Page<PotComment>>;
  /**
   * List how mail, Stripe and Fio are set up.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/connections`
   */
  listConnections(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<ServiceConnection>>;
  /**
   * List or search the register of people, by name.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/people`
   */
  listContacts(fields?: ListContactsInput, options?: RequestOptions): Promise<Page<Contact>>;
  /**
   * List one's paired devices.
   *
   * For members. Also for a paired device's token. No API key may call it.
   *
   * `GET /v1/devices`
   */
  listDevices(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Device>>;
  /**
   * List the club's campaigns, and any other whose gifts are marked as donations.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/donation-pots`
   */
  listDonationMarks(fields?: ListDonationMarksInput, options?: RequestOptions): Promise<Page<DonationMark>>;
  /**
   * List donation receipts, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/donation-receipts`
   */
  listDonationReceipts(fields?: ListDonationReceiptsInput, options?: RequestOptions): Promise<Page<DonationReceipt>>;
  /**
   * List a person's latest 1,000 donations.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/people/{id}/donations`
   */
  listDonations(fields: ListDonationsInput, options?: RequestOptions): Promise<Page<Donation>>;
  /**
   * List dues, newest first.
   *
   * For operators and auditors. An API key needs the scope `people:read`.
   *
   * `GET /v1/office/dues`
   */
  listDues(fields?: ListDuesInput, options?: RequestOptions): Promise<Page<Dues>>;
  /**
   * List the events of the last 30 days, oldest first.
   *
   * The cursor is the id of the last event that was read, so keep that to go on later. One that is no longer
   * known, after 30 days or a restore, is refused.
   *
   * For operators and auditors. An API key needs the scope `events:read`.
   *
   * `GET /v1/office/events`
   */
  listEvents(fields?: ListEventsInput, options?: RequestOptions): Promise<Page<WebhookEvent>>;
  /**
   * List background work that is failing.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/jobs`
   */
  listFailingJobs(fields?: ListFailingJobsInput, options?: RequestOptions): Promise<Page<FailingJob>>;
  /**
   * List one's friends, or the people in another relation.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/friends`
   */
  listFriends(fields?: ListFriendsInput, options?: RequestOptions): Promise<Page<Person>>;
  /**
   * List what else has arrived for one's gift, such as each month's, newest first.
   *
   * For anyone. An API key needs the scope `gifts:read`.
   *
   * `GET /v1/gifts/{id}/payments`
   */
  listFurtherPayments(fields: ListFurtherPaymentsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List one's passkeys and linked accounts.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/identities`
   */
  listIdentities(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Identity>>;
  /**
   * List the invitations that still work.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/invitations`
   */
  listInvitations(fields?: ListInvitationsInput, options?: RequestOptions): Promise<Page<Invitation>>;
  /**
   * List the requests to join that wait.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/join-requests`
   */
  listJoinRequests(fields?: ListJoinRequestsInput, options?: RequestOptions): Promise<Page<JoinRequest>>;
  /**
   * List members, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/members`
   */
  listMembers(fields?: ListMembersInput, options?: RequestOptions): Promise<Page<Member>>;
  /**
   * List the payments by card that lack a receipt, newest first.
   *
   * For members. An API key needs the scope `cards:read`.
   *
   * `GET /v1/missing-receipts`
   */
  listMissingReceipts(fields?: ListMissingReceiptsInput, options?: RequestOptions): Promise<Page<CardAuthorization>>;
  /**
   * List one's own donation receipts, newest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/me/donation-receipts`
   */
  listMyDonationReceipts(fields?: ListMyDonationReceiptsInput, options?: RequestOptions): Promise<Page<DonationReceipt>>;
  /**
   * List one's gifts and pledges, newest first.
   *
   * For members. An API key needs the scope `gifts:read`.
   *
   * `GET /v1/me/gifts`
   */
  listMyGifts(fields?: ListMyGiftsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List the payouts that one asked for, newest first.
   *
   * For members. An API key needs the scope `payouts:read`.
   *
   * `GET /v1/payouts`
   */
  listMyPayouts(fields?: ListMyPayoutsInput, options?: RequestOptions): Promise<Page<Payout>>;
  /**
   * List one's notifications, newest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/notifications`
   */
  listNotifications(fields?: ListNotificationsInput, options?: RequestOptions): Promise<Page<Notice>>;
  /**
   * List an organisation's invitations that still work, as its owner.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/organisations/{id}/invitations`
   */
  listOrganisationInvitations(fields: ListOrganisationInvitationsInput, options?: RequestOptions): Promise<Page<OrganisationInvitation>>;
  /**
   * List the organisations that one is in, or invited to.
   *
   * For members. An API key needs the scope `organisations:read`.
   *
   * `GET /v1/organisations`
   */
  listOrganisations(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Organisation>>;
  /**
   * List the refunds that are still owed.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/refunds`
   */
  listOwedRefunds(fields?: ListOwedRefundsInput, options?: RequestOptions): Promise<Page<Refund>>;
  /**
   * List batches of payouts, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/payout-batches`
   */
  listPayoutBatches(fields?: ListPayoutBatchesInput, options?: RequestOptions): Promise<Page<PayoutBatch>>;
  /**
   * List payouts, newest first.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/payouts`
   */
  listPayouts(fields?: ListPayoutsInput, options?: RequestOptions): Promise<Page<Payout>>;
  /**
   * List one's pending approvals, oldest first, or wait for one.
   *
   * For members. Also for a paired device's token. No API key may call it.
   *
   * `GET /v1/approvals`
   */
  listPendingApprovals(fields?: ListPendingApprovalsInput, options?: RequestOptions): Promise<Page<Approval>>;
  /**
   * List the transfers that were lately promised to one's pot, newest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/pots/{id}/pledges`
   */
  listPledges(fields: ListPledgesInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * List a pot's movements, as its owner or the staff.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/pots/{id}/entries`
   */
  listPotEntries(fields: ListPotEntriesInput, options?: RequestOptions): Promise<Page<WalletEntry>>;
  /**
   * List the gifts that a pot got, newest first.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/gifts`
   */
  listPotGifts(fields: ListPotGiftsInput, options?: RequestOptions): Promise<Page<Gift>>;
  /**
   * Report on each pot that held or moved money in a period. A page may be short although more follow.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/pots`
   */
  listPotPeriods(fields: ListPotPeriodsInput, options?: RequestOptions): Promise<Page<PotPeriod>>;
  /**
   * Browse or search pots.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots`
   */
  listPots(fields?: ListPotsInput, options?: RequestOptions): Promise<Page<Pot>>;
  /**
   * List what waits for other owners, oldest first.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/organisations/{id}/proposals`
   */
  listProposals(fields: ListProposalsInput, options?: RequestOptions): Promise<Page<Proposal>>;
  /**
   * List the providers and how their polls go.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/providers`
   */
  listProviders(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Provider>>;
  /**
   * List the rates that members have.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/rates`
   */
  listRates(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<RateInUse>>;
  /**
   * List the entries behind a figure of the report, the latest day first.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/books/report/entries`
   */
  listReportEntries(fields: ListReportEntriesInput, options?: RequestOptions): Promise<Page<ReportEntry>>;
  /**
   * List open reports, newest first.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/reports`
   */
  listReports(fields?: ListReportsInput, options?: RequestOptions): Promise<Page<Report>>;
  /**
   * List the cards that wait to be checked with their issuer.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/cards`
   */
  listRequestedCards(fields?: ListRequestedCardsInput, options?: RequestOptions): Promise<Page<Card>>;
  /**
   * List the rules for bank lines.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/rules`
   */
  listRules(fields?: ListRulesInput, options?: RequestOptions): Promise<Page<Rule>>;
  /**
   * List the messages sent to oneself, newest first.
   *
   * For members. Only in a sandbox. No API key may call it.
   *
   * `GET /v1/sandbox/outbox`
   */
  listSandboxOutbox(fields?: ListSandboxOutboxInput, options?: RequestOptions): Promise<Page<OutboxMessage>>;
  /**
   * List one's sign-ins.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/sessions`
   */
  listSessions(fields?: ListSessionsInput, options?: RequestOptions): Promise<Page<Session>>;
  /**
   * List the shop feeds.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/feeds`
   */
  listShopFeeds(fields?: ListShopFeedsInput, options?: RequestOptions): Promise<Page<ShopFeed>>;
  /**
   * List where a campaign's money went, newest first.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/spending`
   */
  listSpending(fields: ListSpendingInput, options?: RequestOptions): Promise<Page<Spending>>;
  /**
   * List the operators and auditors who are not suspended.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/staff`
   */
  listStaff(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Member>>;
  /**
   * List uploaded statements, newest first.
   *
   * For operators and auditors. An API key needs the scope `books:read`.
   *
   * `GET /v1/office/statements`
   */
  listStatements(fields?: ListStatementsInput, options?: RequestOptions): Promise<Page<StatementImport>>;
  /**
   * List the last 100 suppliers of one's payouts.
   *
   * A supplier counts from the request on, unless that payout was stopped or came back.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/suppliers`
   */
  listSuppliers(fields?: ListSuppliersInput, options?: RequestOptions): Promise<Page<Supplier>>;
  /**
   * List the oldest 1,000 waiting lines that have a sure suggestion.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/sure-bank-lines`
   */
  listSureLines(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<BankLine>>;
  /**
   * List a pot's updates, newest first.
   *
   * For anyone. An API key needs the scope `pots:read`.
   *
   * `GET /v1/pots/{id}/updates`
   */
  listUpdates(fields: ListUpdatesInput, options?: RequestOptions): Promise<Page<PotUpdate>>;
  /**
   * List the pots whose verdict waits for the bank, the 100 longest overdue.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/verdicts`
   */
  listWaitingVerdicts(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<WaitingVerdict>>;
  /**
   * List a wallet's movements, newest first.
   *
   * For members. An API key needs the scope `wallet:read`.
   *
   * `GET /v1/me/wallet/entries`
   */
  listWalletEntries(fields?: ListWalletEntriesInput, options?: RequestOptions): Promise<Page<WalletEntry>>;
  /**
   * Read a webhook's log of the last 30 days, newest first.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/webhooks/{id}/deliveries`
   */
  listWebhookDeliveries(fields: ListWebhookDeliveriesInput, options?: RequestOptions): Promise<Page<WebhookDelivery>>;
  /**
   * List the webhooks, oldest first.
   *
   * For operators. No API key may call it.
   *
   * `GET /v1/office/webhooks`
   */
  listWebhooks(fields?: Record<string, never>, options?: RequestOptions): Promise<Page<Webhook>>;
  /**
   * List one's wish lists, newest first.
   *
   * For members. An API key needs the scope `pots:read`.
   *
   * `GET /v1/wish-lists`
   */
  listWishLists(fields?: ListWishListsInput, options?: RequestOptions): Promise<Page<WishListLabel>>;
  /**
   * Change the club's bank. Payers are shown this account from now on, and references work on every account. It
   * may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bank-accounts/{id}/main`
   */
  makeAccountMain(fields: MakeAccountMainInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Have Stripe make a requested card. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/cards/{id}/making`
   */
  makeCard(fields: MakeCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Say whether gifts to a campaign or wish are donations to the club.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/donation-pots/{id}`
   */
  markDonations(fields: MarkDonationsInput, options?: RequestOptions): Promise<DonationMark>;
  /**
   * Merge two entries of one person.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people/{id}/merges`
   */
  mergeContacts(fields: MergeContactsInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Read what a share link opens.
   *
   * A member can open it from then on without the key. A guest sends the key with each call, as the header
   * `Share-Key`.
   *
   * For anyone. No API key may call it.
   *
   * `GET /v1/share-links`
   */
  openShareLink(fields: OpenShareLinkInput, options?: RequestOptions): Promise<Shared>;
  /**
   * Pair a device with a pairing's token, by its P-256 key or as a passkey.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/devices`
   */
  pairDevice(fields: PairDeviceInput, options?: RequestOptions): Promise<Device>;
  /**
   * Keep a request out of batches and from being cancelled, to send it by hand. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/payouts/{id}/by-hand`
   */
  payPayoutByHand(fields: PayPayoutByHandInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Record that an owed refund was paid from the cash box. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/refunds/{id}/cash-payment`
   */
  payRefundInCash(fields: PayRefundInCashInput, options?: RequestOptions): Promise<Done>;
  /**
   * Play the issuer of a card that one may see.
   *
   * For members. Only in a sandbox. No API key may call it.
   *
   * `POST /v1/sandbox/card-authorizations`
   */
  playCardMessage(fields: PlayCardMessageInput, options?: RequestOptions): Promise<CardDecision>;
  /**
   * Comment on a campaign or wish.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/comments`
   */
  postComment(fields: PostCommentInput, options?: RequestOptions): Promise<PotComment>;
  /**
   * Post an update, which is sent to those who gave.
   *
   * For members. An API key needs the scope `pots:write`.
   *
   * `POST /v1/pots/{id}/updates`
   */
  postUpdate(fields: PostUpdateInput, options?: RequestOptions): Promise<PotUpdate>;
  /**
   * Ask to download a backup. It is encrypted first, and takes the place of any earlier download. It may need
   * approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/backup-download`
   */
  prepareBackupDownload(fields: PrepareBackupDownloadInput, options?: RequestOptions): Promise<Done>;
  /**
   * Upload a member list and see what it would change.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/people-imports`
   */
  previewPeopleImport(fields: PreviewPeopleImportInput, options?: RequestOptions): Promise<PeopleImport>;
  /**
   * See which bank lines a rule would match.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/rule-preview`
   */
  previewRule(fields?: PreviewRuleInput, options?: RequestOptions): Promise<RulePreview>;
  /**
   * Mark all notifications as read.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/notifications/unread`
   */
  readAllNotifications(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Mark a notification as read.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/notifications/{id}/reading`
   */
  readNotification(fields: ReadNotificationInput, options?: RequestOptions): Promise<Notice>;
  /**
   * Read the product on a shop's page.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/shop-page`
   */
  readShopPage(fields: ReadShopPageInput, options?: RequestOptions): Promise<Product>;
  /**
   * Take a signed message from a card issuer, and decide a request.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/webhooks/issuer`
   */
  receiveIssuerMessage(fields: ReceiveIssuerMessageInput, options?: RequestOptions): Promise<CardDecision>;
  /**
   * Decide a signed authorization request from Stripe Issuing.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/webhooks/stripe-issuing`
   */
  receiveStripeAuthorization(fields: ReceiveStripeAuthorizationInput, options?: RequestOptions): Promise<StripeIssuingReply>;
  /**
   * Take a signed event from Stripe.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/webhooks/stripe`
   */
  receiveStripeEvent(fields: ReceiveStripeEventInput, options?: RequestOptions): Promise<Done>;
  /**
   * Record a gift in cash, or give from the club's money. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/pots/{id}/gifts`
   */
  recordGift(fields: RecordGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Fetch a feed again now.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/feeds/{id}/refresh`
   */
  refreshShopFeed(fields: RefreshShopFeedInput, options?: RequestOptions): Promise<ShopFeed>;
  /**
   * Refund a gift, as its campaign or wish's owner or an operator. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/gifts/{id}/refunds`
   */
  refundGift(fields: RefundGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Remove a card that is only requested.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/cards/{id}`
   */
  refuseCard(fields: RefuseCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace a receipt by one with today's name, address and wording.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/donation-receipts/{id}/replacement`
   */
  reissueReceipt(fields: ReissueReceiptInput, options?: RequestOptions): Promise<DonationReceipt>;
  /**
   * Refuse a request, or record that the bank refused a payout. Its money is free again once it cannot have left.
   * It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/payouts/{id}/rejection`
   */
  rejectPayout(fields: RejectPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * End an owner's step that is waiting.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/proposals/{id}/rejection`
   */
  rejectProposal(fields: RejectProposalInput, options?: RequestOptions): Promise<Proposal>;
  /**
   * End the wait of another member's payout to a new account. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/payouts/{id}/release`
   */
  releasePayout(fields: ReleasePayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Notify the devices again, or have a new code sent.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/approvals/{id}/reminders`
   */
  remindOfApproval(fields: RemindOfApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Mail those who have not paid, at most once a day.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/dues/{id}/reminders`
   */
  remindOfDues(fields: RemindOfDuesInput, options?: RequestOptions): Promise<Mailing>;
  /**
   * Stop sending backups to the bucket. Those in it stay. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/backup-bucket`
   */
  removeBackupBucket(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a bookmark.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/bookmarks/{id}`
   */
  removeBookmark(fields: RemoveBookmarkInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a card for good. Its payments stay.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/cards/{id}`
   */
  removeCard(fields: RemoveCardInput, options?: RequestOptions): Promise<Done>;
  /**
   * Delete a receipt of a payment by card.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/card-payments/{id}/receipts/{receipt}`
   */
  removeCardReceipt(fields: RemoveCardReceiptInput, options?: RequestOptions): Promise<CardPaymentDetails>;
  /**
   * Revoke a device. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/devices/{id}`
   */
  removeDevice(fields: RemoveDeviceInput, options?: RequestOptions): Promise<Done>;
  /**
   * End a friendship, or decline or withdraw a request.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/friends/{username}`
   */
  removeFriend(fields: RemoveFriendInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/organisations/{id}/members/{username}`
   */
  removeFromOrganisation(fields: RemoveFromOrganisationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Take a wish off one's list. The wish itself stays.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/wish-lists/{id}/wishes/{wish}`
   */
  removeFromWishList(fields: RemoveFromWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Void one's grid card. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/me/grid-card`
   */
  removeGridCard(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a passkey or linked account. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/me/identities/{id}`
   */
  removeIdentity(fields: RemoveIdentityInput, options?: RequestOptions): Promise<Done>;
  /**
   * Let each owner act alone. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/organisations/{id}/joint-rule`
   */
  removeJointRule(fields: RemoveJointRuleInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Remove the logo.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/site/logo`
   */
  removeLogo(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Stop pushes to a device.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/me/push-devices/{id}`
   */
  removePushDevice(fields: RemovePushDeviceInput, options?: RequestOptions): Promise<Done>;
  /**
   * Remove a feed and its products.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/feeds/{id}`
   */
  removeShopFeed(fields: RemoveShopFeedInput, options?: RequestOptions): Promise<Done>;
  /**
   * Rename an organisation.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/organisations/{id}`
   */
  renameOrganisation(fields: RenameOrganisationInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Ask anew for an approval that expired, once and within a day.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/approvals/{id}/renewal`
   */
  renewApproval(fields: RenewApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Get a new token, which voids the last one.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pairings/{id}/renewal`
   */
  renewPairing(fields: RenewPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Replace an absent owner in 30 days, unless an owner objects. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/organisations/{id}/owner-replacements`
   */
  replaceAbsentOwner(fields: ReplaceAbsentOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Give a webhook a new secret. It may need approval.
   *
   * The old secret ends at once. What the receiver refuses until it has the new one is tried again.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/webhooks/{id}/secret`
   */
  replaceWebhookSecret(fields: ReplaceWebhookSecretInput, options?: RequestOptions): Promise<Webhook>;
  /**
   * Report a campaign or wish to the operator.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/pots/{id}/reports`
   */
  reportPot(fields: ReportPotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Have a six-digit code sent that activates an app. The answer is the same for an unknown address.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/app-codes`
   */
  requestAppCode(fields: RequestAppCodeInput, options?: RequestOptions): Promise<Done>;
  /**
   * Have a link mailed that confirms one's address.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/email-verifications`
   */
  requestEmailVerification(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Have a reset link mailed. The answer is the same whether or not the account exists.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/password-resets`
   */
  requestPasswordReset(fields: RequestPasswordResetInput, options?: RequestOptions): Promise<Done>;
  /**
   * Ask for a payout from one's wallet or campaign. It may need approval.
   *
   * For members. An API key needs the scope `payouts:write`.
   *
   * `POST /v1/payouts`
   */
  requestPayout(fields: RequestPayoutInput, options?: RequestOptions): Promise<Payout>;
  /**
   * Send a webhook's events again.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/webhooks/{id}/resends`
   */
  resendWebhookEvents(fields: ResendWebhookEventsInput, options?: RequestOptions): Promise<Done>;
  /**
   * Say that one will bring a wish oneself.
   *
   * The wish is named in the body, since the audit log shows paths to an owner who is on the staff.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/reservations`
   */
  reserveWish(fields: ReserveWishInput, options?: RequestOptions): Promise<Reservation>;
  /**
   * Set a new password with a reset link's token, which ends all other sign-ins and removes passkeys and linked
   * accounts. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/password-resets/completion`
   */
  resetPassword(fields: ResetPasswordInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Take over a webhook, and resume it. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/webhooks/{id}/resumption`
   */
  resumeWebhook(fields: ResumeWebhookInput, options?: RequestOptions): Promise<Webhook>;
  /**
   * Try a failing job again now.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/jobs/{id}/retry`
   */
  retryJob(fields: RetryJobInput, options?: RequestOptions): Promise<Done>;
  /**
   * Reveal one's surprise to the person it is for.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/reveal`
   */
  revealSurprise(fields: RevealSurpriseInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Undo an assignment, so its money is unmatched again. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/assignments/{id}/reversal`
   */
  reverseAssignment(fields: ReverseAssignmentInput, options?: RequestOptions): Promise<BankLine>;
  /**
   * Undo a booked statement by opposite entries. A long one goes on in the background. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/statements/{id}/reversal`
   */
  reverseStatement(fields: ReverseStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Revoke an API key.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/api-keys/{id}`
   */
  revokeAPIKey(fields: RevokeAPIKeyInput, options?: RequestOptions): Promise<Done>;
  /**
   * Revoke an invitation.
   *
   * For operators. No API key may call it.
   *
   * `DELETE /v1/office/invitations/{id}`
   */
  revokeInvitation(fields: RevokeInvitationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Revoke an invitation into an organisation.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/organisations/{id}/invitations/{invitation}`
   */
  revokeOrganisationInvitation(fields: RevokeOrganisationInvitationInput, options?: RequestOptions): Promise<Done>;
  /**
   * Save one's bank account. Earlier payouts keep the account that they had. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/bank-account`
   */
  saveAccount(fields: SaveAccountInput, options?: RequestOptions): Promise<SavedAccount>;
  /**
   * Give the details that Stripe needs for one's cards. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me/cardholder`
   */
  saveCardholder(fields: SaveCardholderInput, options?: RequestOptions): Promise<Cardholder>;
  /**
   * Find people by name or username.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/users`
   */
  searchPeople(fields: SearchPeopleInput, options?: RequestOptions): Promise<Page<Person>>;
  /**
   * Send oneself a test mail.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/mail-server/test`
   */
  sendTestMail(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Send money to another member's wallet. It may need approval.
   *
   * For members. An API key needs the scope `transfers:write`.
   *
   * `POST /v1/transfers`
   */
  sendTransfer(fields: SendTransferInput, options?: RequestOptions): Promise<Transfer>;
  /**
   * Send backups to a bucket. One is made and sent at once, which tries it. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/backup-bucket`
   */
  setBackupBucket(fields: SetBackupBucketInput, options?: RequestOptions): Promise<Done>;
  /**
   * Set a year's whole budget.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/budgets/{year}`
   */
  setBudget(fields: SetBudgetInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace one's alerts for a card, a group or an organisation.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/card-alerts`
   */
  setCardAlerts(fields: SetCardAlertsInput, options?: RequestOptions): Promise<CardAlerts>;
  /**
   * Change some of the caller's own controls on a card, or replace all. It may need approval.
   *
   * For members. An API key needs the scope `cards:write`.
   *
   * `PUT /v1/cards/{id}/controls`
   */
  setCardControls(fields: SetCardControlsInput, options?: RequestOptions): Promise<Card>;
  /**
   * Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval.
   *
   * For members. An API key needs the scope `cards:write`.
   *
   * `PUT /v1/cards/{id}/state`
   */
  setCardState(fields: SetCardStateInput, options?: RequestOptions): Promise<Card>;
  /**
   * Set what one person is asked for. It cannot be less than they have paid.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/dues/{id}/people/{person}`
   */
  setCharge(fields: SetChargeInput, options?: RequestOptions): Promise<Charge>;
  /**
   * Start or stop the updates that are mailed to a guest.
   *
   * For anyone. No API key may call it.
   *
   * `PUT /v1/gifts/{id}/updates`
   */
  setGiftUpdates(fields: SetGiftUpdatesInput, options?: RequestOptions): Promise<GiftUpdates>;
  /**
   * Set when other owners must agree. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/organisations/{id}/joint-rule`
   */
  setJointRule(fields: SetJointRuleInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Set what an organisation pays back for a kilometre.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/organisations/{id}/mileage-rate`
   */
  setMileageRate(fields: SetMileageRateInput, options?: RequestOptions): Promise<Done>;
  /**
   * Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval.
   *
   * For members. An API key needs the scope `cards:write`.
   *
   * `PUT /v1/organisations/{id}/controls`
   */
  setOrganisationControls(fields: SetOrganisationControlsInput, options?: RequestOptions): Promise<Page<CardLayer>>;
  /**
   * Make a member an owner, or an owner a plain member. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/organisations/{id}/members/{username}`
   */
  setOrganisationOwner(fields: SetOrganisationOwnerInput, options?: RequestOptions): Promise<Organisation>;
  /**
   * Change what is printed on new donation receipts.
   *
   * It replaces all three texts, so one that is left out is cleared.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/receipt-wording`
   */
  setReceiptWording(fields?: SetReceiptWordingInput, options?: RequestOptions): Promise<ReceiptWording>;
  /**
   * Set up a live installation and make its first operator.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/installation`
   */
  setUpInstallation(fields: SetUpInstallationInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Ask to see the number of a card that one holds. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/cards/{id}/number`
   */
  showCardNumber(fields: ShowCardNumberInput, options?: RequestOptions): Promise<CardNumberAccess>;
  /**
   * Sign in. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/sessions`
   */
  signIn(fields: SignInInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with an app's fingerprint token.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/app-sessions/fingerprint`
   */
  signInWithFingerprint(fields: SignInWithFingerprintInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with an app's PIN.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/app-sessions`
   */
  signInWithPIN(fields: SignInWithPINInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign in with a passkey.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/passkey-sessions`
   */
  signInWithPasskey(fields: SignInWithPasskeyInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Sign out.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/sessions/current`
   */
  signOut(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Create an account and sign in.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/users`
   */
  signUp(fields: SignUpInput, options?: RequestOptions): Promise<SignedIn>;
  /**
   * Go on without the blocks that the Bitcoin node has pruned.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bitcoin-keys/{id}/skip-missing-blocks`
   */
  skipMissingBlocks(fields: SkipMissingBlocksInput, options?: RequestOptions): Promise<Done>;
  /**
   * Back up now. The backup is listed once it is checked.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/backups`
   */
  startBackup(fields?: Record<string, never>, options?: RequestOptions): Promise<Done>;
  /**
   * Accept the terms, and have a six-digit code sent. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pairings`
   */
  startPairing(fields: StartPairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Start signing in with a provider or, as a member, linking it. It may need approval.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/provider-sign-ins`
   */
  startProviderSignIn(fields: StartProviderSignInInput, options?: RequestOptions): Promise<ProviderRedirect>;
  /**
   * Object to one's own replacement, by the link from its mail.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/owner-objections`
   */
  stayOwner(fields: StayOwnerInput, options?: RequestOptions): Promise<Done>;
  /**
   * Stop one's monthly gift, named by any of its payments.
   *
   * For anyone. No API key may call it.
   *
   * `DELETE /v1/gifts/{id}/monthly`
   */
  stopMonthlyGift(fields: StopMonthlyGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Stop watching an earlier bitcoin key.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/bitcoin-keys/{id}/stop-watching`
   */
  stopWatchingBitcoinKey(fields: StopWatchingBitcoinKeyInput, options?: RequestOptions): Promise<Done>;
  /**
   * Suggest up to eight products for the start of a title.
   *
   * For members. No API key may call it.
   *
   * `GET /v1/products`
   */
  suggestProducts(fields: SuggestProductsInput, options?: RequestOptions): Promise<Page<Product>>;
  /**
   * Hide and close a campaign or wish for good, and refund the money still in it. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/pots/{id}/takedown`
   */
  takeDownPot(fields: TakeDownPotInput, options?: RequestOptions): Promise<Done>;
  /**
   * Send a webhook a test event.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/webhooks/{id}/tests`
   */
  testWebhook(fields: TestWebhookInput, options?: RequestOptions): Promise<Done>;
  /**
   * Thank all who gave to one's campaign or wish, or to a surprise for oneself.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pots/{id}/thanks`
   */
  thankGivers(fields: ThankGiversInput, options?: RequestOptions): Promise<PotUpdate>;
  /**
   * Put play money in one's wallet.
   *
   * For members. Only in a sandbox. No API key may call it.
   *
   * `POST /v1/sandbox/top-ups`
   */
  topUpSandboxWallet(fields: TopUpSandboxWalletInput, options?: RequestOptions): Promise<Wallet>;
  /**
   * Trust a member, or else a bank account. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/me/trusted-payees`
   */
  trustPayee(fields?: TrustPayeeInput, options?: RequestOptions): Promise<TrustedPayee>;
  /**
   * Try controls on past payments. Nothing is changed.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/card-controls/trial`
   */
  tryCardControls(fields: TryCardControlsInput, options?: RequestOptions): Promise<ControlsTrial>;
  /**
   * Lift a block.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/blocks/{username}`
   */
  unblockMember(fields: UnblockMemberInput, options?: RequestOptions): Promise<Done>;
  /**
   * Change what needs approval. What is left out stays as it is. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/approval-policy`
   */
  updateApprovalPolicy(fields?: UpdateApprovalPolicyInput, options?: RequestOptions): Promise<ApprovalPolicy>;
  /**
   * Change an account. Only its name can change once a statement of it is booked. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/bank-accounts/{id}`
   */
  updateBankAccount(fields: UpdateBankAccountInput, options?: RequestOptions): Promise<ClubAccount>;
  /**
   * Change a category.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/categories/{id}`
   */
  updateCategory(fields: UpdateCategoryInput, options?: RequestOptions): Promise<BookCategory>;
  /**
   * Change one's claim and send it again.
   *
   * For members. An API key needs the scope `claims:write`.
   *
   * `PUT /v1/claims/{id}`
   */
  updateClaim(fields: UpdateClaimInput, options?: RequestOptions): Promise<Claim>;
  /**
   * Correct a person's entry.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/people/{id}`
   */
  updateContact(fields: UpdateContactInput, options?: RequestOptions): Promise<Contact>;
  /**
   * Set a group's name and admin. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/groups/{id}`
   */
  updateGroup(fields: UpdateGroupInput, options?: RequestOptions): Promise<OrganisationGroup>;
  /**
   * Change a member's role, suspend them or let them back in. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/members/{username}`
   */
  updateMember(fields: UpdateMemberInput, options?: RequestOptions): Promise<Member>;
  /**
   * Mark an unknown batch as sent or refused, or turn a refused one into a file or send it again. It may need
   * approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/payout-batches/{id}`
   */
  updatePayoutBatch(fields: UpdatePayoutBatchInput, options?: RequestOptions): Promise<PayoutBatch>;
  /**
   * Edit one's campaign or wish. A field that is left out keeps its value. It may need approval.
   *
   * For members. An API key needs the scope `pots:write`.
   *
   * `PUT /v1/pots/{id}`
   */
  updatePot(fields: UpdatePotInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Edit one's profile. A field that is left out keeps its value. It may need approval.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/me`
   */
  updateProfile(fields?: UpdateProfileInput, options?: RequestOptions): Promise<Member>;
  /**
   * Change the settings. The IBAN, start date and opening balance are fixed once a statement is booked. It may
   * need approval.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/settings`
   */
  updateSettings(fields?: UpdateSettingsInput, options?: RequestOptions): Promise<Settings>;
  /**
   * Change the site's texts, colour and features. A field that is left out keeps its value, and an empty one is
   * cleared.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/site`
   */
  updateSiteDetails(fields?: UpdateSiteDetailsInput, options?: RequestOptions): Promise<SiteDetails>;
  /**
   * Edit one's wish list. A field that is left out keeps its value.
   *
   * For members. No API key may call it.
   *
   * `PUT /v1/wish-lists/{id}`
   */
  updateWishList(fields: UpdateWishListInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Set the logo from an SVG, PNG, JPEG, WebP or HEIC picture.
   *
   * For operators. No API key may call it.
   *
   * `PUT /v1/office/site/logo`
   */
  uploadLogo(fields: UploadLogoInput, options?: RequestOptions): Promise<Done>;
  /**
   * Upload a JPEG, PNG, WebP or HEIC picture.
   *
   * For members. An API key needs the scope `pots:write`.
   *
   * `POST /v1/pictures`
   */
  uploadPicture(fields: UploadPictureInput, options?: RequestOptions): Promise<Picture>;
  /**
   * Upload a receipt: a PDF or a picture.
   *
   * For members. An API key needs one of the scopes `payouts:write`, `claims:write`.
   *
   * `POST /v1/receipts`
   */
  uploadReceipt(fields: UploadReceiptInput, options?: RequestOptions): Promise<Receipt>;
  /**
   * Upload a bank statement and see what it would book.
   *
   * For operators. An API key needs the scope `statements:write`.
   *
   * `POST /v1/office/statements`
   */
  uploadStatement(fields: UploadStatementInput, options?: RequestOptions): Promise<StatementImport>;
  /**
   * Enter the one-time code, and get the token for the device.
   *
   * For members. No API key may call it.
   *
   * `POST /v1/pairings/{id}/validation`
   */
  validatePairing(fields: ValidatePairingInput, options?: RequestOptions): Promise<Pairing>;
  /**
   * Recompute every balance and total from the journal.
   *
   * For operators and auditors. No API key may call it.
   *
   * `GET /v1/office/books/verification`
   */
  verifyBooks(fields?: Record<string, never>, options?: RequestOptions): Promise<Verification>;
  /**
   * Confirm an address with its link's token.
   *
   * For anyone. No API key may call it.
   *
   * `POST /v1/email-verifications/completion`
   */
  verifyEmail(fields: VerifyEmailInput, options?: RequestOptions): Promise<Done>;
  /**
   * Undo a cash gift or allotment that was recorded by mistake. It may need approval.
   *
   * For operators. No API key may call it.
   *
   * `POST /v1/office/gifts/{id}/reversal`
   */
  voidRecordedGift(fields: VoidRecordedGiftInput, options?: RequestOptions): Promise<Gift>;
  /**
   * Void the share link of one's campaign or wish, which gets a new one.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/pots/{id}/share-link`
   */
  voidShareLink(fields: VoidShareLinkInput, options?: RequestOptions): Promise<Pot>;
  /**
   * Void the share link of one's list, which gets a new one.
   *
   * For members. No API key may call it.
   *
   * `DELETE /v1/wish-lists/{id}/share-link`
   */
  voidWishListLink(fields: VoidWishListLinkInput, options?: RequestOptions): Promise<WishList>;
  /**
   * Decline one's pending approval without a signature.
   *
   * For anyone. An API key needs one of the scopes `pots:write`, `gifts:write`, `transfers:write`,
   * `payouts:write`, `cards:write`, `claims:write`, `statements:write`.
   *
   * `DELETE /v1/approvals/{id}`
   */
  withdrawApproval(fields: WithdrawApprovalInput, options?: RequestOptions): Promise<Approval>;
  /**
   * Take back one's claim, until it is accepted.
   *
   * For members. An API key needs the scope `claims:write`.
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
  /** List the events of the last 30 days, oldest first. */
  listEvents(fields?: ListEventsInput, options?: RequestOptions): AsyncIterableIterator<WebhookEvent>;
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
  /** Read a webhook's log of the last 30 days, newest first. */
  listWebhookDeliveries(fields: ListWebhookDeliveriesInput, options?: RequestOptions): AsyncIterableIterator<WebhookDelivery>;
  /** List one's wish lists, newest first. */
  listWishLists(fields?: ListWishListsInput, options?: RequestOptions): AsyncIterableIterator<WishListLabel>;
  /** Find people by name or username. */
  searchPeople(fields: SearchPeopleInput, options?: RequestOptions): AsyncIterableIterator<Person>;
}

export interface AcceptClaimInput {
  /** The id of the expense claim. */
  id: string;
  /** For the club's own money: the id of a category of spending, in place of the claimant's choice. */
  category?: string;
  /** The `revision` that the caller has read. A claim that was changed since is not accepted. */
  revision?: number;
}

export interface AcceptFriendLinkInput {
  /** The value of `token` in the friend link. */
  token: string;
}

export interface AcceptOrganisationInvitationInput {
  /** The value of `invitation` in the invitation's link. */
  token: string;
}

export interface AcceptPotOfferInput {
  /** The id of the campaign. */
  id: string;
}

export interface AddBankAccountInput {
  /** What the staff call it, in at most 60 characters. No other account may have this name. */
  name: string;
  /** The first day whose statement lines are booked. It cannot be in the future. */
  startDate: string;
  /** What it held on the morning of the start date, as the club's money. It may be zero or below. */
  openingBalance: Money;
  /** Its IBAN or Czech account number, if it has one. Only such an account can become the main one. */
  iban?: string;
}

export interface AddBookmarkInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface AddCardReceiptInput {
  /** The id of the card payment. */
  id: string;
  /** The id of a receipt that the caller has uploaded, and that nothing else uses. A payment takes up to 20. */
  receipt: string;
}

export interface AddContactInput {
  /** What is known of them. Only the name is needed. */
  details: ContactDetails;
  /** Up to 20 bank accounts that they are to be known by: IBANs, or domestic numbers as statements spell them. */
  accounts?: Array<string>;
}

export interface AddFriendInput {
  /** The username of the member to ask. */
  username: string;
}

export interface AddPasskeyInput {
  /** From the new passkey, in base64url. It holds a challenge that the caller got while signed in. */
  clientDataJSON: string;
  /** From the new passkey, in base64url. It must have verified its user. */
  attestationObject: string;
  /** What the member's list calls it, in at most 60 characters: "Passkey" unless given. */
  name?: string;
}

export interface AddPushDeviceInput {
  /** What is to carry the pushes: one of the `services` of the delivery settings. */
  service: "webPush" | "apns" | "fcm";
  /** A subscription's endpoint, an APNs device token, or an FCM token or installation id. */
  address: string;
  /** For Web Push: the subscription's authentication secret, in base64url. */
  auth?: string;
  /** For Web Push: the subscription's public key, in base64url. */
  p256dh?: string;
}

export interface AddShopFeedInput {
  /** The feed's address, on a public host. It is fetched in the background. */
  link: string;
}

export interface AddToWishListInput {
  /** The id of the wish list. */
  id: string;
  /** Wishes to make and put on it. */
  newWishes?: Array<NewWish>;
  /** The ids of wishes of one's own that exist already. A list holds up to 50 of one member's. */
  wishes?: Array<string>;
}

export interface AdoptGiftInput {
  /** The id of a gift that was made before the caller's account, and in the last 31 days. */
  gift: string;
  /** The `key` from the reply that made the gift. One from a later mail does not do. */
  key: string;
}

export interface AdvanceSandboxClockInput {
  /** How far to move everyone's time on, from 0 to 3,660 days' worth. It cannot be moved back. */
  advanceSeconds: number;
}

export interface AllowBatchCopyInput {
  /** The id of the batch of payouts. */
  id: string;
}

export interface AnnotateBankLineInput {
  /** The id of the bank line. */
  id: string;
  /** The id of a receipt that the caller has uploaded. It takes the place of an earlier one. */
  invoice?: string;
  /** A note for the staff, of at most 500 characters. An empty one clears it, and it stays unless given. */
  note?: string;
}

export interface AskBackClaimInput {
  /** The id of the expense claim. */
  id: string;
  /** The question for the claimant, in at most 500 characters. */
  note: string;
}

export interface AskToJoinInput {
  /** The token of a friend link, or of an invitation into an organisation. */
  token: string;
  /** The address to sign in with. No other account may have it. */
  email: string;
  /** From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused. */
  password: string;
  /** 2 to 40 ASCII letters, digits, dots, dashes or underscores. It must be free, whatever its case. */
  username: string;
  /** The name that others see, of at most 100 characters. */
  name: string;
  /**
   * The language of the member's mail and notifications, as a tag such as `de` or `pt-BR`. It is `en` unless
   * given.
   */
  language?: string;
}

export interface AssignBankLineInput {
  /** The id of the bank line. */
  id: string;
  /** Where the money goes, or for money out where it comes from. */
  destination: Destination;
  /** How much to assign, above zero for money out too. All that is unassigned, unless given. */
  amount?: Money;
  /** Must be true for a line of a closed year. */
  isCorrection?: boolean;
  /** With a category: the id of the person in the register who paid or was paid, where the line does not tell. */
  person?: string;
  /** For the proceeds of selling bitcoin: how many satoshis were sold. */
  satoshis?: number;
}

export interface AssignBankLinesInput {
  /**
   * The ids of 1 to 1,000 lines. For a category they must all go one way, and those that are already filed as the
   * club's are filed anew.
   */
  lines: Array<string>;
  /** Where they all go. Without one, each line takes its sure suggestion, and the others keep waiting. */
  destination?: Destination;
  /** Must be true for a line of a closed year. */
  isCorrection?: boolean;
}

export interface BlockAppInstanceInput {
  /** The id of the app instance. It is not the secret that the app keeps. */
  id: string;
}

export interface BlockMemberInput {
  /** The member's username, in any case. */
  username: string;
}

export interface BlockMembersAppsInput {
  /** The member's username, in any case. */
  username: string;
}

export interface CancelPayoutInput {
  /** The id of the payout. */
  id: string;
}

export interface CancelPledgeInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none. */
  key?: string;
}

export interface CancelReservationInput {
  /** The id of the wish that the caller reserved. */
  wish: string;
  /** A guest's key to the reservation. A member who made it needs none. */
  key?: string;
}

export interface ChangeEmailInput {
  /** The new address. It counts as unconfirmed until the link that is mailed to it is used. */
  email: string;
  /** The caller's password. One who has none sends any text, within ten minutes of signing in. */
  currentPassword: string;
}

export interface ChangePasswordInput {
  /** The caller's password. One who has none sends any text, within ten minutes of signing in. */
  currentPassword: string;
  /** From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused. */
  newPassword: string;
}

export interface ChangePhoneInput {
  /** The number with its country code. Leaving it out, or empty, removes the number. */
  phone?: string;
}

export interface CheckLinkInput {
  /** The secret from the link's query. */
  token: string;
}

export interface CheckProviderInput {
  /** The provider to poll, which must be set up. Fio takes one request in 30 seconds. */
  name: "fio" | "stripe" | "bitcoin";
}

export interface CheckTransferInput {
  /** The username of another member. One who is suspended, or with whom there is a block, is refused. */
  to: string;
  /** What to take from the caller's wallet. A transfer cannot be undone. */
  amount: Money;
  /** A line for the recipient, of at most 140 characters. */
  description?: string;
}

export interface ChooseDeliveryInput {
  /** The choices to change. A kind that is not named keeps its own. */
  choices: Array<DeliveryChoice>;
}

export interface ChooseStatementLayoutInput {
  /** The id of the uploaded statement. */
  id: string;
  /** How to read the file. For one that is no table, only `encoding` can be given. */
  layout: TableLayout;
}

export interface ClaimRefundInput {
  /** The id of the owed refund. */
  id: string;
  /** The value of `key` in the claim link. */
  key: string;
  /** An IBAN or a Czech account number. Euros go only to countries of SEPA. */
  account: string;
  /** The account holder's name, in at most 70 characters. */
  holder: string;
  /** The holder's address. It is needed for a payment to or from a country outside the EEA. */
  address?: PostalAddress;
}

export interface ClearReservationInput {
  /** The id of the wish. */
  id: string;
}

export interface CloseBankAccountInput {
  /** The id of the club's account. */
  id: string;
  /** Its last day, from which the books show it as empty. Not in the future. Without one, it is open again. */
  day?: string;
}

export interface ClosePotInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface CloseYearInput {
  /** The period's first day. All earlier bank lines must be in closed years. */
  from: string;
  /** The period's last day. It must be over. */
  through: string;
}

export interface ConfirmCardInput {
  /** The id of the card. */
  id: string;
  /**
   * Who issued it. `sandbox` is taken only in a sandbox, and `stripe` not for a linked card.
   * - `webhook`: Any processor that speaks the signed webhook.
   */
  issuer: "sandbox" | "webhook" | "stripe";
  /** The issuer's token for it, in at most 100 characters without spaces. Never its number. */
  token: string;
  /** Its network, in at most 30 characters. */
  brand: string;
  /** The last four digits of its number. */
  last4: string;
}

export interface ConfirmPeopleImportInput {
  /** The id of the preview. */
  id: string;
}

export interface ConfirmRecoveryKeyInput {
  /** The key as it was shown. Case, spaces and hyphens do not matter. */
  key: string;
}

export interface ConfirmStatementInput {
  /** The id of the uploaded statement. */
  id: string;
  /** True books it in spite of its `questions`. A question about its `table` needs an answer instead. */
  anyway?: boolean;
}

export interface ConnectFioInput {
  /** An API token of one of the club's accounts. Leave it out to resume a paused connection. */
  token?: string;
}

export interface ConnectMailInput {
  /** The SMTP server's name or address. */
  host: string;
  /** Its port. */
  port: number;
  /** The address that mail comes from. */
  sender: string;
  /**
   * If absent: TLS on port 465, none to the server's own machine, and STARTTLS otherwise.
   * - `tls`: From the start of the connection.
   */
  encryption?: "startTLS" | "tls";
  /** Leave it out to keep the stored one. That works only with the same host, port, encryption and login. */
  password?: string;
  /** Its login, if it takes one. */
  username?: string;
}

export interface ConnectStripeInput {
  /** An `https` address with the terms that holders of its cards accept. If absent, they are Stripe's own. */
  cardTermsLink?: string;
  /** What givers may add to cover Stripe's fee, up to 20%. If absent, they are not asked. */
  fee?: CardFee;
  /**
   * The signing secret of the endpoint that decides cards' payments. Leave it out to keep the account's stored
   * one.
   */
  issuingSecret?: string;
  /** A secret or restricted key. Leave it out to keep the stored one. */
  key?: string;
  /** For apps that take Apple Pay, and to show cards' numbers. If absent, there is none. */
  publishableKey?: string;
  /**
   * The signing secret of an endpoint made in the Dashboard. Leave it out to keep the account's stored one, or to
   * have the endpoint made with the key.
   */
  webhookSecret?: string;
}

export interface CopyStatementInput {
  /** The id of the uploaded statement. */
  id: string;
  /** The id of the club's account to preview it for, such as one of the statement's `otherAccounts`. */
  account: string;
}

export interface CopyWishInput {
  /** The id of a wish that the caller can see, and that is no secret. */
  id: string;
}

export interface CreateAPIKeyInput {
  /** What it is for, in at most 60 characters. */
  name: string;
  /** What it may call. The scopes of the back office are for the staff alone. */
  scopes: Array<"profile:read" | "pots:read" | "pots:write" | "gifts:read" | "gifts:write" | "wallet:read" | "transfers:write" | "payouts:read" | "payouts:write" | "cards:read" | "cards:write" | "claims:read" | "claims:write" | "organisations:read" | "books:read" | "statements:write" | "people:read" | "events:read">;
  /** When it stops working: in a year unless given, and within five. */
  expiresAt?: string;
}

export interface CreateCardKeyInput {
  /** The id of the card. */
  id: string;
  /** The `pass` from asking to see the number, at most five minutes ago. */
  pass: string;
  /** The nonce from `createEphemeralKeyNonce` of Stripe.js. */
  nonce: string;
}

export interface CreateCategoryInput {
  /** Its heading in the report, in at most 60 characters. */
  name: string;
  /** Which side of the report it is on. That cannot change later. */
  kind: "income" | "spending";
  /** True if its payers get donation receipts. It counts only for income. */
  isDonation?: boolean;
}

export interface CreateClaimInput {
  /** What the money was spent on, in at most 120 characters. A campaign's page shows this once it is paid. */
  purpose: string;
  /** All that is claimed. With `lines` it may be left out, and must otherwise be their sum. */
  amount?: Money;
  /** For the club's own money: the id of a category of spending. */
  category?: string;
  /** Up to 50 expenses and journeys, in place of one amount. */
  lines?: Array<ClaimLine>;
  /** The id of an organisation that the caller is in, or `club`. It is needed unless `pot` is given. */
  organisation?: string;
  /** The id of a campaign to claim from, whose money may be spent and is not the caller's own. */
  pot?: string;
  /** The ids of up to 20 receipts that the caller has uploaded, and that nothing else uses. */
  receipts?: Array<string>;
}

export interface CreateClaimLinkInput {
  /** The id of the owed refund. */
  id: string;
}

export interface CreateDuesInput {
  /** What reminders and letters call it, in at most 120 characters. */
  title: string;
  /** What is asked of anyone whose rate has no amount of its own. */
  amount: Money;
  /** The day by which it is to be paid. */
  dueOn: string;
  /** The id of the category of income that payments count under. */
  category: string;
  /** True asks all the members in the register. Give either this or `people`. */
  everyone?: boolean;
  /** The ids of the people in the register to ask. Give either this or `everyone`. */
  people?: Array<string>;
  /** Other amounts, for people who have these rates. */
  rates?: Array<DuesRate>;
}

export interface CreateInvitationInput {
  /** Where to mail the link. Only this address can then use it. */
  email?: string;
  /** The role that the new account gets: `member` unless given. */
  role?: "member" | "auditor" | "operator";
  /**
   * How many people may sign up with it: one unless given, at most 1,000. One for an address or for staff works
   * once.
   */
  uses?: number;
}

export interface CreateMemberLinkInput {
  /** The member's username, in any case. */
  username: string;
  /** Whether the link sets their password or confirms their e-mail address. */
  purpose: "passwordReset" | "emailVerification";
}

export interface CreateOrganisationInvitationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** Where to mail the link. It replaces an earlier invitation to this address. */
  email?: string;
  /** How many people may use it: one unless given, at most 1,000. One for an address works once. */
  uses?: number;
}

export interface CreatePairingCodeInput {
  /** The username of a member who has started pairing, and waits for a code. */
  username: string;
}

export interface CreatePayoutBatchInput {
  /** The `payoutsWaiting` of the books as the operator saw them. If that has changed since, nothing is done. */
  expectedTotal?: Money;
  /** The id of the newest request that the operator saw. If there is a newer one, nothing is done. */
  newestSeen?: string;
  /** The `selection` of the next batch as the operator saw it. If that has changed since, nothing is done. */
  selection?: string;
  /** True sends it to Fio, instead of making a file. */
  sendToFio?: boolean;
}

export interface CreatePotInput {
  /**
   * A campaign, or a wish.
   * - `wish`: Always all or nothing. Once fulfilled, its money goes to the wallet of the person it is for.
   */
  kind: "campaign" | "wish";
  /** Its headline, in at most 120 characters. */
  title: string;
  /** What it aims to raise. */
  goal: Money;
  /** True refunds every gift unless it reaches its goal. A wish always does, and a campaign only if this is given. */
  allOrNothing?: boolean;
  /** For the visibility `chosen`: the usernames of the caller's friends who may see it. */
  chosenFriends?: Array<string>;
  /** When it stops taking gifts, at most five years ahead. Without one, it has no deadline. */
  deadline?: string;
  /** Its text, in Markdown of at most 10,000 characters. */
  description?: string;
  /** The id of an organisation that the caller owns, for a campaign of its own. The club's is `club`. */
  organisation?: string;
  /** The ids of up to six pictures that the caller has uploaded, in the order to show them in. */
  pictures?: Array<string>;
  /** When the surprise reveals itself, at most five years ahead. Without it, its maker reveals it by hand. */
  revealAt?: string;
  /** The address of the product's page at its shop. */
  shopLink?: string;
  /** The username of the person that a surprise wish is for. */
  surpriseFor?: string;
  /** The username of a second person that the surprise is for. */
  surprisePartner?: string;
  /**
   * Who can open it. Unless given, `public` for a campaign and `friends` for a wish. An organisation's is `public`
   * or `link`.
   * - `link`: In no list, but open to anyone who has its address.
   * - `friends`: The owner's friends, or for a surprise those of the people that it is for.
   * - `chosen`: Some of the owner's friends.
   */
  visibility?: "public" | "link" | "friends" | "chosen";
}

export interface CreateRuleInput {
  /** Which lines it takes. */
  match: RuleMatch;
  /**
   * A category, another account, fees, the cash box or the club's money. For money in, also a campaign, wallet or
   * organisation.
   */
  destination: Destination;
}

export interface CreateWebhookInput {
  /** A public `https` address, without a user name or password. */
  url: string;
  /**
   * The kinds to send: at least one.
   * - `gift.paid`: A gift has arrived and counts.
   * - `gift.refunded`: Some or all of a gift went back to its giver, or was taken back by their bank.
   * - `gift.amended`: What a paid gift is worth, or its day, has changed: by a refund, or because its booking was
   * undone.
   * - `pot.created`: It was made, or has become public.
   * - `pot.ended`: It reached its all-or-nothing goal, ran out of time, or was closed.
   * - `pot.removed`: It was deleted, taken down or made private. No event tells of its gifts or their refunds
   * after that.
   * - `payout.paid`: A payout or a refund has left the bank account.
   * - `payout.failed`: It was rejected, or the bank returned it.
   * - `webhook.test`: Sent to one webhook when an operator asks. It cannot be subscribed to, and is not listed.
   */
  events: Array<"gift.paid" | "gift.refunded" | "gift.amended" | "pot.created" | "pot.ended" | "pot.removed" | "update.posted" | "payout.paid" | "payout.failed" | "member.joined" | "webhook.test">;
}

export interface CreateWishListInput {
  /** Its headline, in at most 120 characters. */
  title: string;
  /** The date of the occasion, today or later. New wishes take gifts until a week after it. */
  day?: string;
  /** Wishes to make and put on it. */
  newWishes?: Array<NewWish>;
  /** The username of a friend whose list it is too. */
  partner?: string;
  /** The ids of wishes of one's own that exist already. A list holds up to 50 of one member's. */
  wishes?: Array<string>;
}

export interface DecideDoubtfulLineInput {
  /** The id of the bank line. */
  id: string;
  /** True keeps it out of the books as a repeat, and false books it. A repeat can still be booked later. */
  isDuplicate: boolean;
}

export interface DecideJoinRequestInput {
  /** The id of the request to join. */
  id: string;
  /** True makes the account, and false declines the request. Either is final. */
  isAccepted: boolean;
}

export interface DeclareQuietDaysInput {
  /** The first of the days. */
  from: string;
  /** The last of the days. It must be over. */
  through: string;
  /** The id of one of the club's accounts. The main one, unless given. */
  account?: string;
}

export interface DeclineClaimInput {
  /** The id of the expense claim. */
  id: string;
  /** The reason, for the claimant, in at most 500 characters. */
  note?: string;
}

export interface DeleteAccountInput {
  /** The caller's password. One who has none sends any text, within ten minutes of signing in. */
  currentPassword: string;
}

export interface DeleteCommentInput {
  /** The id of the campaign or wish. */
  id: string;
  /** The id of one of its comments. */
  comment: string;
}

export interface DeleteDuesInput {
  /** The id of the dues. */
  id: string;
}

export interface DeleteOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
}

export interface DeletePotInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface DeleteRuleInput {
  /** The id of the rule. */
  id: string;
}

export interface DeleteUpdateInput {
  /** The id of the campaign or wish. */
  id: string;
  /** The id of one of its updates. */
  update: string;
}

export interface DeleteWebhookInput {
  /** The webhook's id. */
  id: string;
}

export interface DeleteWishListInput {
  /** The id of the wish list. */
  id: string;
}

export interface DescribeCardPaymentInput {
  /** The id of the card payment. */
  id: string;
  /** For the club's money: the id of a category of spending. It stays unless given. */
  category?: string;
  /** True says that its receipt is lost, which needs a note. False takes that back. */
  isReceiptLost?: boolean;
  /** What was bought, in at most 500 characters. An empty note removes it, and it stays unless given. */
  note?: string;
}

export interface DiscardJobInput {
  /** The id of the job. */
  id: string;
}

export interface DiscardStatementInput {
  /** The id of the uploaded statement. */
  id: string;
}

export interface DisconnectServiceInput {
  /** The one whose settings and secrets are deleted. */
  service: "mail" | "stripe" | "fio";
}

export interface DismissPledgeInput {
  /** The id of the campaign or wish. */
  id: string;
  /** The id of the pending gift. */
  pledge: string;
}

export interface DismissReportInput {
  /** The id of the report. */
  id: string;
}

export interface DistrustPayeeInput {
  /** The id of the entry in the caller's list of trusted payees. */
  id: string;
}

export interface DownloadPayoutBatchInput {
  /** The id of the batch of payouts. */
  id: string;
  /**
   * The file's format: the first of the batch's `formats`, unless given.
   * - `fio`: Fio banka's own XML.
   */
  format?: "pain.001.001.09" | "pain.001.001.03" | "fio";
}

export interface EndPotOfferInput {
  /** The id of the campaign. */
  id: string;
}

export interface EndSessionInput {
  /** The id of the sign-in. */
  id: string;
}

export interface EndSubscriptionInput {
  /** The member's username, in any case. */
  username: string;
}

export interface EndVerdictWaitInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface EraseContactInput {
  /** The id of the person in the register. */
  id: string;
}

export interface ExportAnnualReportInput {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
  /** A PDF, or an Excel workbook. */
  format: "pdf" | "xlsx";
  /** True gives a closed year as it was then, without later corrections. The period must be exactly that year's. */
  asClosed?: boolean;
}

export interface ExportBankLinesInput {
  /** True for only the unmatched and doubtful lines. */
  waiting?: boolean;
  /** Words of a line's name, text or note, or else an account, a reference or an amount. At most 200 characters. */
  q?: string;
  /** Only lines of this day or later. */
  from?: string;
  /** Only lines of this day or earlier. */
  through?: string;
  /** Only lines on the club's account with this id. */
  account?: string;
  /** Only lines that are filed under the category with this id. */
  category?: string;
  /** Only lines of the person in the register who has this id. */
  person?: string;
}

export interface ExportCardAuthorizationsInput {
  /** The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds. */
  card?: string;
  /** The id of a group, for those of its cards that the caller may see. */
  group?: string;
  /** The id of an organisation, for those of its cards that the caller may see. */
  organisation?: string;
  /** Only payments of this day or later, in the card's time zone. */
  from?: string;
  /** Only payments of this day or earlier, in the card's time zone. */
  through?: string;
  /**
   * Only payments in this state.
   * - `pending`: Some of it is held.
   * - `released`: It was reversed or expired, and nothing was paid.
   * - `refund`: Money came back that belongs to no known payment.
   */
  state?: "pending" | "settled" | "declined" | "released" | "refund";
  /** Only payments that were made in this way. */
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
}

export interface ExportJournalInput {
  /** Plain text for hledger, or CSV. */
  format: "hledger" | "csv";
}

export interface ExportPotEntriesInput {
  /** The id of the campaign or wish. */
  id: string;
  /** Only entries of this day or later. */
  from?: string;
  /** Only entries of this day or earlier. */
  through?: string;
}

export interface ExportPotPeriodsInput {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
}

export interface ExportWalletEntriesInput {
  /** Only entries of this day or later. */
  from?: string;
  /** Only entries of this day or earlier. */
  through?: string;
  /** The id of an organisation that the caller owns, for its wallet instead of their own. */
  organisation?: string;
}

export interface FinishPlayCheckoutInput {
  /** The id of the gift. */
  id: string;
  /** True has the payment fail instead. */
  fails?: boolean;
  /** A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none. */
  key?: string;
}

export interface FinishProviderSignInInput {
  /** The `secret` from the reply that started it. */
  secret: string;
  /** The `state` that the person came back with. */
  state: string;
  /** The `code` that the person came back with. */
  code: string;
  /** If this makes an account: its language, as a tag such as `de` or `pt-BR`. It is `en` unless given. */
  language?: string;
}

export interface ForgetAccountInput {
  /** The id of an organisation that the caller owns, for its account instead of their own. */
  organisation?: string;
}

export interface FundOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** How much to move. Only an owner can spend it afterwards. */
  amount: Money;
}

export interface GetAnnualReportInput {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
}

export interface GetBankCoverageInput {
  /** The id of one of the club's accounts. The main one, unless given. */
  account?: string;
}

export interface GetBankLineInput {
  /** The id of the bank line. */
  id: string;
}

export interface GetCardFeeInput {
  /** The gift's amount, in minor units. */
  minor: number;
}

export interface GetCardPaymentInput {
  /** The id of the card payment. */
  id: string;
}

export interface GetClaimInput {
  /** The id of the expense claim. */
  id: string;
}

export interface GetContactInput {
  /** The id of the person in the register. */
  id: string;
}

export interface GetDonationReceiptFileInput {
  /** The id of the donation receipt. */
  id: string;
  /** The key from the mailed link. It stands in for the giver's sign-in. */
  key?: string;
}

export interface GetDuesInput {
  /** The id of the dues. */
  id: string;
}

export interface GetDuesLettersInput {
  /** The id of the dues. */
  id: string;
  /** True for letters to only those with no e-mail address. */
  unreached?: boolean;
  /** Which part to download: 1 unless given. Each part has up to 500 letters. */
  part?: number;
}

export interface GetEvidenceInput {
  /** The id of the approval. */
  id: string;
}

export interface GetFeedInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface GetFriendLinkInput {
  /** The value of `token` in the friend link. */
  token: string;
}

export interface GetGiftInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none. */
  key?: string;
}

export interface GetGiftUpdatesInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, or the one in the link at the end of a mailed update. */
  key: string;
}

export interface GetInvitedAddressInput {
  /** The value of `invitation` in the invitation's link. */
  token: string;
}

export interface GetJoinRequestInput {
  /** The id of the request to join. */
  id: string;
  /** The `key` from the reply that made the request. */
  key: string;
}

export interface GetOrganisationOfferInput {
  /** The value of `invitation` in the invitation's link. */
  token: string;
}

export interface GetOwnDuesInput {
  /** The id of the person in the register, from their private link. */
  id: string;
  /** The value of `key` in that link. It stands in for a sign-in. */
  key: string;
}

export interface GetPayoutInput {
  /** The id of the payout. */
  id: string;
}

export interface GetPayoutBatchInput {
  /** The id of the batch of payouts. */
  id: string;
}

export interface GetPictureInput {
  /** The id of the picture. */
  id: string;
  /**
   * Which copy to get: `large` unless given.
   * - `small`: Within 640 pixels.
   * - `large`: Within 1,600 pixels.
   */
  size?: "small" | "large";
}

export interface GetPotInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface GetPotBankTransferInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface GetPotOfferInput {
  /** The id of the campaign. */
  id: string;
}

export interface GetPotStatisticsInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface GetProductInput {
  /** The id of the product. */
  id: string;
}

export interface GetProfileInput {
  /** The member's username, in any case. */
  username: string;
}

export interface GetProposalInput {
  /** The id of the proposal, which is that of its asker's approval. */
  id: string;
}

export interface GetReceiptInput {
  /** The id of the uploaded receipt. */
  id: string;
}

export interface GetReceiptLettersInput {
  /** The calendar year of the donations. */
  year: number;
  /** Which part to download: 1 unless given. Each part has up to 500 receipts. */
  part?: number;
}

export interface GetReceiptPictureInput {
  /** The id of the uploaded receipt. */
  id: string;
}

export interface GetReceiptYearInput {
  /** The calendar year of the donations. */
  year: number;
}

export interface GetRefundClaimInput {
  /** The id of the owed refund. */
  id: string;
  /** The value of `key` in the claim link. */
  key: string;
}

export interface GetSavedAccountInput {
  /** The id of an organisation that the caller owns, for its account instead of their own. */
  organisation?: string;
}

export interface GetStatementInput {
  /** The id of the uploaded statement. */
  id: string;
}

export interface GetStatementFileInput {
  /** The id of the uploaded statement. */
  id: string;
}

export interface GetTransferInput {
  /** The id of the transfer. */
  id: string;
}

export interface GetWalletInput {
  /** An amount in minor units to put in the top-up's QR code. Without it, the payer chooses. */
  topUpMinor?: number;
  /** The id of an organisation that the caller owns, for its wallet instead of their own. */
  organisation?: string;
}

export interface GetWishListInput {
  /** The id of the wish list. */
  id: string;
}

export interface GetYearlyReceiptInput {
  /** The calendar year, in the installation's time zone. */
  year: number;
}

export interface GiveToPotInput {
  /** The id of the campaign or wish. */
  id: string;
  /** What the pot is to get, without any fee that the giver covers. */
  amount: Money;
  /** How to pay: one of the installation's `giftMethods`. Only a member has a wallet. */
  method: "wallet" | "bank" | "card" | "bitcoin";
  /**
   * True hides the giver from everyone else, the pot's owner included. The staff still see a transfer's payer on
   * its bank line.
   */
  anonymous?: boolean;
  /** By card: true adds the provider's fee on top. */
  coversFee?: boolean;
  /** Where to mail a guest their private link. It is ignored for a member. */
  email?: string;
  /**
   * By card: true is for an app that takes the payment itself, as for Apple Pay. The reply then has a
   * `clientSecret` in place of a `checkoutLink`.
   */
  inApp?: boolean;
  /** The language of a guest's mail, as a tag such as `de` or `pt-BR`. It is `en` unless given. */
  language?: string;
  /** A message of at most 500 characters. Whoever sees the pot reads it, also if the gift is anonymous. */
  message?: string;
  /**
   * True repeats it. By card: every month, until the giver stops it or the campaign ends. By bank: as a standing
   * order. An all-or-nothing pot takes neither.
   */
  monthly?: boolean;
  /** A guest's name, in at most 100 characters. It is ignored for a member. */
  name?: string;
  /** Whether a guest who leaves an address gets the pot's updates there: yes unless given. */
  updates?: boolean;
}

export interface HandOverPotInput {
  /** The id of the campaign, which must be public or open by link. */
  id: string;
  /** The id of an organisation that the caller is in, or `club`. Give either this or `username`. */
  organisation?: string;
  /** The username of the member who is to get it. Give either this or `organisation`. */
  username?: string;
}

export interface HideFriendInput {
  /** The friend's username. */
  username: string;
  /** True hides their wishes from the caller's feed, and false shows them again. They stay a friend. */
  isHidden: boolean;
}

export interface HideNotificationInput {
  /** The id of the notification. */
  id: string;
}

export interface HideWishInput {
  /** The id of the wish. */
  id: string;
  /** True hides it from the caller's feed, and false shows it again. */
  isHidden: boolean;
}

export interface ImportPeopleInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
}

export interface ImportPictureInput {
  /** The address of a picture of at most 10 MB, on a public host or on this server. */
  link: string;
}

export interface IssueReceiptInput {
  /** The id of the person in the register. */
  id: string;
  /** The id of one of their donations that is on no receipt yet. */
  donation: string;
}

export interface IssueYearlyReceiptsInput {
  /** The calendar year of the donations. */
  year: number;
}

export interface KeepOwnerInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The username of the absent owner. */
  username: string;
}

export interface LeaveSurpriseInput {
  /** The id of the surprise. */
  id: string;
}

export interface ListAllOrganisationsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListAuditRecordsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** Words of what was done, who did it, or its input. A page may be short although more follow. */
  q?: string;
}

export interface ListBankLinesInput {
  /** True for only the unmatched and doubtful lines. */
  waiting?: boolean;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** Words of a line's name, text or note, or else an account, a reference or an amount. At most 200 characters. */
  q?: string;
  /** Only lines of this day or later. */
  from?: string;
  /** Only lines of this day or earlier. */
  through?: string;
  /** Only lines on the club's account with this id. */
  account?: string;
  /** Only lines that are filed under the category with this id. */
  category?: string;
  /** Only lines of the person in the register who has this id. */
  person?: string;
  /** True gives each waiting line its sure suggestion, if it has one. */
  suggests?: boolean;
}

export interface ListBookmarksInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListCategoriesInput {
  /** The calendar year whose budgets to give. This year, unless given. */
  year?: number;
}

export interface ListChargesInput {
  /** The id of the dues. */
  id: string;
  /** True for only those who still owe some of it. */
  open?: boolean;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListClaimSourcesInput {
  /** The id of a campaign, to list it alone. */
  pot?: string;
}

export interface ListClaimsInput {
  /** The id of an organisation that the caller owns, to list the claims made to it instead. */
  organisation?: string;
  /** True lists all the claims of others that wait for the caller's answer instead. */
  toAnswer?: boolean;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListCommentsInput {
  /** The id of the campaign or wish. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListContactsInput {
  /** Words to search for, or an IBAN. At most 200 characters. */
  q?: string;
  /** Only the members, the givers or the suppliers. */
  group?: "members" | "givers" | "suppliers";
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListDonationMarksInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListDonationReceiptsInput {
  /** Only receipts for donations of this calendar year. */
  year?: number;
  /** Only receipts of the person in the register who has this id, without those for anonymous gifts. */
  person?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListDonationsInput {
  /** The id of the person in the register. */
  id: string;
}

export interface ListDuesInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListEventsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListFailingJobsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListFriendsInput {
  /**
   * Whom to list: `friend` unless given.
   *
   * How the caller stands to another member.
   * - `requested`: The caller has asked, and waits for an answer.
   * - `asking`: The other has asked.
   * - `blocked`: The caller has blocked the other. Being blocked is never shown.
   */
  relation?: "stranger" | "requested" | "asking" | "friend" | "blocked";
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListFurtherPaymentsInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none. */
  key?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListInvitationsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListJoinRequestsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListMembersInput {
  /** Part of a name or username, or a whole e-mail address. */
  q?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListMissingReceiptsInput {
  /** The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds. */
  card?: string;
  /** The id of a group, for those of its cards that the caller may see. */
  group?: string;
  /** The id of an organisation, for those of its cards that the caller may see. */
  organisation?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** True lists the payments whose receipts are said to be lost instead. */
  isLost?: boolean;
}

export interface ListMyDonationReceiptsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListMyGiftsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListMyPayoutsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** The id of an organisation that the caller owns, to list all its payouts instead. */
  organisation?: string;
}

export interface ListOrganisationInvitationsInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListOwedRefundsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPayoutBatchesInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPayoutsInput {
  /**
   * Only payouts in this state.
   * - `batched`: In a batch for the bank. Only an operator can stop it now.
   * - `returned`: It left, and all of it came back.
   */
  state?: "requested" | "batched" | "paid" | "cancelled" | "rejected" | "returned";
  /** Only the payouts of the batch with this id. */
  batch?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPledgesInput {
  /** The id of the campaign or wish. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPotEntriesInput {
  /** The id of the campaign or wish. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPotGiftsInput {
  /** The id of the campaign or wish. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPotPeriodsInput {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPotsInput {
  /**
   * Only campaigns, or only wishes.
   * - `wish`: Always all or nothing. Once fulfilled, its money goes to the wallet of the person it is for.
   */
  kind?: "campaign" | "wish";
  /**
   * The order: `newest` unless given.
   * - `ending`: The nearest deadline first, then open pots without one, then those that have ended.
   */
  sort?: "newest" | "oldest" | "ending";
  /** Words of the title, in any case and with or without accents. */
  q?: string;
  /** A username, for only that member's own pots, without those of organisations. */
  owner?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** The id of an organisation, for only its campaigns. */
  organisation?: string;
}

export interface ListReportEntriesInput {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
  /** The heading, as the `category` of a line of the report gives it. */
  category: string;
  /** For a campaign: only its income, or only its spending. */
  kind?: "income" | "spending";
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListReportsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListRequestedCardsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListRulesInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListSandboxOutboxInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListSessionsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListShopFeedsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListSpendingInput {
  /** The id of the campaign. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListStatementsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListSuppliersInput {
  /** The id of an organisation that the caller owns, to list its suppliers instead. */
  organisation?: string;
}

export interface ListUpdatesInput {
  /** The id of the campaign or wish. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListWalletEntriesInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** The id of an organisation that the caller owns, for its wallet instead of their own. */
  organisation?: string;
}

export interface ListWebhookDeliveriesInput {
  /** The webhook's id. */
  id: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListWishListsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /** A friend's username, to get those of their lists that show the caller a wish instead. */
  owner?: string;
}

export interface MakeAccountMainInput {
  /** The id of the club's account. */
  id: string;
  /** The bank's BIC, of 8 or 11 letters and digits. Without it, the account has none. */
  bic?: string;
  /**
   * The holder's name as the bank knows it, in at most 70 characters. That of the present main account, unless
   * given.
   */
  holder?: string;
}

export interface MakeCardInput {
  /** The id of the card. */
  id: string;
}

export interface MarkDonationsInput {
  /** The id of the campaign or wish. */
  id: string;
  /** Whether its givers get donation receipts. Only a pot that is public or open by link can be marked. */
  isDonation: boolean;
}

export interface MergeContactsInput {
  /** The id of the entry that stays. */
  id: string;
  /** The id of the entry that goes. Its payments, dues, receipts and accounts move to the first, for good. */
  other: string;
}

export interface OpenShareLinkInput {
  /** The value of `k` in the link. */
  key: string;
}

export interface PayPayoutByHandInput {
  /** The id of the payout. */
  id: string;
}

export interface PayRefundInCashInput {
  /** The id of the owed refund. */
  id: string;
}

export interface PlayCardMessageInput {
  /** A name for this message, of the caller's choosing. A repeat counts once, and gets the same answer. */
  id: string;
  /** The id of a sandbox's card that the caller may see, or the play number of anyone's. */
  card: string;
  /** The amount as billed. Only a `reversal` or an `expiry` may lack it. */
  amount?: Money;
  /** The `id` of a payment's first message, to go on with that payment. Without it, this starts a new one. */
  authorization?: string;
  /** How the card was used. For a new payment, `inStore` unless given. */
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
  /** The merchant's country, as two letters. For a new payment, the card's own unless given. */
  country?: string;
  /** Whether a capture frees what else is held. It does unless this is false. */
  isFinal?: boolean;
  /** The merchant's category code: four digits. */
  mcc?: string;
  /** The merchant's name, in at most 100 characters. */
  merchant?: string;
  /**
   * What the message does: `request`, unless given.
   * - `request`: Asks to hold the amount. A further one for the same authorization is an increment.
   * - `advice`: The amount was approved without asking.
   * - `reversal`: Frees the amount or, without one, all that is held.
   * - `capture`: The amount is paid, whatever was held or allowed.
   */
  type?: "request" | "advice" | "reversal" | "expiry" | "capture" | "refund" | "refundReversal";
}

export interface PostCommentInput {
  /** The id of the campaign or wish. */
  id: string;
  /** The comment, as plain text of at most 2,000 characters. */
  text: string;
}

export interface PostUpdateInput {
  /** The id of the campaign or wish. */
  id: string;
  /** What to tell the givers, in Markdown of at most 5,000 characters. */
  text: string;
  /** The ids of up to six pictures that the caller has uploaded, in the order to show them in. */
  pictures?: Array<string>;
}

export interface PrepareBackupDownloadInput {
  /** The id of the backup. */
  backup: string;
}

export interface PreviewPeopleImportInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
}

export interface PreviewRuleInput {
  /** Part of the line's text, in at most 140 characters. Case, accents and punctuation do not count. */
  text?: string;
  /** Part of the other party's name, compared in the same way as a text. */
  name?: string;
  /** The other party's account. */
  account?: string;
  /** `credit` is money in, and `debit` money out. Both match, unless given. */
  direction?: "credit" | "debit";
}

export interface ReadShopPageInput {
  /** The page's address, or shared text that holds one. It must be on a public host. */
  link: string;
}

export interface ReceiveIssuerMessageInput {
  /** An `IssuerMessage` as JSON. */
  file: FileContent;
  /**
   * `t=SECONDS,v1=HEX`: the HMAC-SHA256 of the Unix time, a full stop and the body, keyed with the issuer's
   * secret. The time must be within five minutes of the server's.
   */
  collettaSignature?: string;
}

export interface ReceiveStripeAuthorizationInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
  /** Stripe's signature of the body, as Stripe sends it. Without a valid one, the call is refused. */
  stripeSignature?: string;
}

export interface ReceiveStripeEventInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
  /** Stripe's signature of the body, as Stripe sends it. Without a valid one, the call is refused. */
  stripeSignature?: string;
}

export interface RecordGiftInput {
  /** The id of the campaign or wish. */
  id: string;
  /** What the pot gets. */
  amount: Money;
  /** `cash` goes into the cash box, and `allotment` comes out of the club's money. */
  method: "cash" | "allotment";
  /** True hides who gave. */
  anonymous?: boolean;
  /** The username of a member who gave the cash. */
  giver?: string;
  /** A message of at most 500 characters. Whoever sees the pot reads it. */
  message?: string;
  /** The name of someone without an account who gave the cash, in at most 100 characters. */
  name?: string;
}

export interface RefreshShopFeedInput {
  /** The id of the shop feed. */
  id: string;
}

export interface RefundGiftInput {
  /** The id of the gift. */
  id: string;
  /** How much to refund. All that is left of the gift, unless given. */
  amount?: Money;
}

export interface RefuseCardInput {
  /** The id of the card. */
  id: string;
}

export interface ReissueReceiptInput {
  /** The id of the donation receipt. */
  id: string;
}

export interface RejectPayoutInput {
  /** The id of the payout. */
  id: string;
  /**
   * For a refund whose account was not the cause: true puts it into the next batch, instead of waiting for a
   * claim.
   */
  keepsAccount?: boolean;
  /** The reason, which its requester reads, in at most 200 characters. */
  note?: string;
}

export interface ReleasePayoutInput {
  /** The id of the payout. */
  id: string;
}

export interface RemindOfDuesInput {
  /** The id of the dues. */
  id: string;
}

export interface RemoveBookmarkInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface RemoveCardReceiptInput {
  /** The id of the card payment. */
  id: string;
  /** The id of the receipt. After a day, only an owner can delete one of an organisation's. */
  receipt: string;
}

export interface RemoveFriendInput {
  /** The member's username, in any case. */
  username: string;
}

export interface RemoveFromWishListInput {
  /** The id of the wish list. */
  id: string;
  /** The id of one of its wishes. */
  wish: string;
}

export interface RemoveIdentityInput {
  /** The id of the passkey or linked account. */
  id: string;
}

export interface RemovePushDeviceInput {
  /** The id of the push device. */
  id: string;
}

export interface RemoveShopFeedInput {
  /** The id of the shop feed. */
  id: string;
}

export interface RenameOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** Its new name, in at most 70 characters. The club is renamed in the settings instead. */
  name: string;
}

export interface ReplaceAbsentOwnerInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The username of the absent owner. */
  username: string;
  /** The username of a plain member of the organisation, who is to take their place. */
  successor: string;
}

export interface ReplaceWebhookSecretInput {
  /** The webhook's id. */
  id: string;
}

export interface ReportPotInput {
  /** The id of the campaign or wish. */
  id: string;
  /** What is wrong with it, for the staff, in at most 1,000 characters. */
  reason: string;
  /** The id of one of the pot's comments, if the report is about that. */
  comment?: string;
}

export interface RequestPasswordResetInput {
  /** The address of the account. The link that is mailed there works for an hour. */
  email: string;
}

export interface RequestPayoutInput {
  /** What to send. It is held from now until the payout is paid or stopped. */
  amount: Money;
  /** What it is for, in at most 120 characters. The payee's bank is told, and a campaign's page shows it. */
  purpose: string;
  /** For the club's own money: the id of the category that it is spent on. */
  category?: string;
  /** The invoice's number or reference, to pass on to the payee, in at most 35 characters. */
  invoiceReference?: string;
  /** The id of an organisation that the caller owns, to pay from its wallet. Its campaign need not name it. */
  organisation?: string;
  /** The id of the caller's campaign that pays. Without one, a wallet does. */
  pot?: string;
  /** The id of a receipt that the caller has uploaded. */
  receipt?: string;
  /** Whom to pay. Without one, it goes to the saved bank account of the caller, or of the organisation that pays. */
  supplier?: Supplier;
}

export interface ResendWebhookEventsInput {
  /** The webhook's id. */
  id: string;
  /** One event of its log, even a delivered one. Without it, all that have not been delivered are sent now. */
  event?: string;
}

export interface ReserveWishInput {
  /** The id of someone else's wish that has no gift, pledge or reservation yet. */
  wish: string;
  /** A guest's name, for the other givers, in at most 100 characters. It is ignored for a member. */
  name?: string;
}

export interface ResetPasswordInput {
  /** The secret from the reset link's query. It works once. */
  token: string;
  /** From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused. */
  password: string;
}

export interface ResumeWebhookInput {
  /** The webhook's id. */
  id: string;
}

export interface RetryJobInput {
  /** The id of the job. */
  id: string;
}

export interface RevealSurpriseInput {
  /** The id of the surprise. */
  id: string;
}

export interface ReverseAssignmentInput {
  /** The id of the assignment. */
  id: string;
  /** Must be true for a line of a closed year. */
  isCorrection?: boolean;
}

export interface ReverseStatementInput {
  /** The id of the uploaded statement. */
  id: string;
  /** Must be true if it has lines in a closed year. */
  isCorrection?: boolean;
}

export interface RevokeAPIKeyInput {
  /** One of the caller's keys. */
  id: string;
}

export interface RevokeInvitationInput {
  /** The id of the invitation. */
  id: string;
}

export interface RevokeOrganisationInvitationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The id of one of its invitations. */
  invitation: string;
}

export interface SaveAccountInput {
  /** An IBAN or a Czech account number. Euros go only to countries of SEPA. */
  account: string;
  /** The account holder's name, in at most 70 characters. */
  holder: string;
  /** The holder's address. It is needed for a payment to or from a country outside the EEA. */
  address?: PostalAddress;
  /** The id of an organisation that the caller owns, for its account instead of their own. */
  organisation?: string;
}

export interface SaveCardholderInput {
  /** The holder's first name, in at most 60 characters and without digits. */
  firstName: string;
  /** The holder's last name, in at most 60 characters and without digits. */
  lastName: string;
  /** The holder's number, with its country code. Stripe sends the codes of 3-D Secure there. */
  phone: string;
  /** The holder's address. Its country is that of the installation's bank account, unless given. */
  address: PostalAddress;
  /** Must be true: the holder accepts the terms at the installation's `cardTermsLink`. */
  termsAccepted: boolean;
  /** The holder's date of birth. */
  birthday?: string;
  /** The address's state or province, such as `CA`. */
  region?: string;
}

export interface SearchPeopleInput {
  /** Words of a name or username. Suspended members are not found. */
  q: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface SendTransferInput {
  /** The username of another member. One who is suspended, or with whom there is a block, is refused. */
  to: string;
  /** What to take from the caller's wallet. A transfer cannot be undone. */
  amount: Money;
  /** A line for the recipient, of at most 140 characters. */
  description?: string;
}

export interface SetBackupBucketInput {
  /** The bucket's public `https` address. */
  url: string;
  /** The id of a key that may put, list and delete files there. */
  accessKey: string;
  /** That key's secret. It is stored encrypted, and never shown. */
  secret: string;
  /** Its region. Without one it is `us-east-1`. */
  region?: string;
}

export interface SetBudgetInput {
  /** The calendar year, which must not be closed. */
  year: number;
  /** All of the year's budget. A category that is left out has none. */
  lines: Array<BudgetLine>;
}

export interface SetChargeInput {
  /** The id of the dues. */
  id: string;
  /** The id of the person in the register. One who was not asked before is added. */
  person: string;
  /** All that they are asked for, with what they have paid. Zero exempts them. */
  amount: Money;
}

export interface SetGiftUpdatesInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, or the one in the link at the end of a mailed update. */
  key: string;
  /** True starts the mails, and false stops them. */
  isOn: boolean;
}

export interface SetMileageRateInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The most that is paid for a kilometre. Without one, each claim names its own. */
  rate?: Money;
}

export interface SetReceiptWordingInput {
  /** The club's legal details, such as its registration and tax numbers, in at most 1,000 characters. */
  legalDetails?: string;
  /** Who signs for the club, in at most 200 characters. */
  signer?: string;
  /** The club's own wording, in at most 4,000 characters. */
  text?: string;
}

export interface SetUpInstallationInput {
  /** The token from the set-up link that the server printed. */
  token: string;
  /** The site's name, which is the club's too, in at most 60 characters. */
  installationName: string;
  /**
   * The one currency that it will take. It cannot change later.
   *
   * A currency of ISO 4217.
   */
  currency: string;
  /** The time zone in which its days begin, by its name in the time zone database. It cannot change later. */
  timeZone: string;
  /** The main account, with its start date. */
  bankAccount: BankAccount;
  /** The first operator's address, to sign in with. */
  email: string;
  /** The first operator's password, of at least ten characters. One that is easy to guess is refused. */
  password: string;
  /** The first operator's username: 2 to 40 ASCII letters, digits, dots, dashes or underscores. */
  username: string;
  /** The first operator's name, in at most 100 characters. */
  name: string;
  /**
   * The first operator's language, in which the first categories are named too, as a tag such as `de` or `pt-BR`.
   * It is `en` unless given.
   */
  language?: string;
}

export interface ShowCardNumberInput {
  /** The id of the card. */
  id: string;
}

export interface SignInInput {
  /** The account's address, in any case. */
  email: string;
  /** The account's password. The fifth wrong one locks the address for a minute, and further ones for longer. */
  password: string;
}

export interface SignInWithFingerprintInput {
  /** The member's e-mail address. */
  user: string;
  /** The fingerprint token that this instance got last. */
  token: string;
  /** The secret from the app's activation. Without it, the answer is `activation_required`. */
  instance?: string;
}

export interface SignInWithPINInput {
  /** The member's e-mail address. */
  user: string;
  /** This instance's PIN. The fifth wrong one in a row suspends the instance. */
  pin: string;
  /** The secret from the app's activation. Without it, the answer is `activation_required`. */
  instance?: string;
}

export interface SignInWithPasskeyInput {
  /** The passkey's id, in base64url. */
  credential: string;
  /** From the passkey's assertion, in base64url. It holds a challenge from this server. */
  clientDataJSON: string;
  /** From the passkey's assertion, in base64url. It must have verified its user. */
  authenticatorData: string;
  /** From the passkey's assertion, in base64url. */
  signature: string;
}

export interface SignUpInput {
  /** The address to sign in with. No other account may have it. */
  email: string;
  /** From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused. */
  password: string;
  /** 2 to 40 ASCII letters, digits, dots, dashes or underscores. It must be free, whatever its case. */
  username: string;
  /** The name that others see, of at most 100 characters. */
  name: string;
  /**
   * The token from an invitation's link, needed unless sign-up is open. That of an organisation also makes the
   * newcomer its member.
   */
  invitation?: string;
  /**
   * The language of the member's mail and notifications, as a tag such as `de` or `pt-BR`. It is `en` unless
   * given.
   */
  language?: string;
}

export interface SkipMissingBlocksInput {
  /** The key's `id`, from the list of bitcoin keys. */
  id: string;
}

export interface StartProviderSignInInput {
  /** The `id` of one of the installation's `signInProviders`. */
  provider: string;
  /**
   * True has the browser end at `colletta://sign-in/return`, with the `state`, the `code` and the `server` that
   * they are for.
   */
  inApp?: boolean;
  /** For someone who has no account yet: the token of an operator's invitation. */
  invitation?: string;
}

export interface StayOwnerInput {
  /** The value of `token` in the mailed link. It stands in for a sign-in. */
  token: string;
}

export interface StopMonthlyGiftInput {
  /** The id of the gift. */
  id: string;
  /** A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none. */
  key?: string;
}

export interface StopWatchingBitcoinKeyInput {
  /** The key's `id`, from the list of bitcoin keys. */
  id: string;
}

export interface SuggestProductsInput {
  /** What the member has typed of a title so far. */
  q: string;
}

export interface TakeDownPotInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface TestWebhookInput {
  /** The webhook's id. */
  id: string;
}

export interface ThankGiversInput {
  /** The id of the campaign or wish. */
  id: string;
  /** What to tell the givers, in Markdown of at most 5,000 characters. */
  text: string;
  /** The ids of up to six pictures that the caller has uploaded, in the order to show them in. */
  pictures?: Array<string>;
}

export interface TopUpSandboxWalletInput {
  /** How much play money to add. */
  amount: Money;
  /** The id of an organisation that the caller owns, for its wallet instead of their own. */
  organisation?: string;
}

export interface TrustPayeeInput {
  /** An IBAN or a Czech account number. Give either this or `username`. */
  account?: string;
  /** The username of another member. Give either this or `account`. */
  username?: string;
}

export interface UnblockMemberInput {
  /** The member's username, in any case. */
  username: string;
}

export interface UpdateApprovalPolicyInput {
  /** Whether every member is asked for approval. Otherwise only those with a device or a grid card are. */
  asksEveryone?: boolean;
  /** Whether only members who have paired a device can move money or change their bank account. */
  demandsDevice?: boolean;
  /** Whether a sign-in ends after five minutes without use. */
  endsIdleSignIns?: boolean;
  /**
   * The circumstances that make a step riskier.
   * - `newPayee`: The payee was paid fewer than three times.
   * - `burst`: The payment follows six others within ten minutes.
   */
  factors?: Array<"newPayee" | "burst" | "unfamiliarSignIn" | "unfamiliarPlace">;
  /** Whether payments to trusted payees pass without approval, and small ones to payees that were approved before. */
  hasExemptions?: boolean;
  /** The amount from which a step's risk is high. It cannot be below `mediumRiskFrom`. */
  highRiskFrom?: Money;
  /** The amount from which a step's risk is medium. */
  mediumRiskFrom?: Money;
  /** The largest payment that counts as small. */
  smallPayment?: Money;
  /** How many small payments pass between two approvals, from 0 to 1,000. */
  smallPaymentsCount?: number;
  /** The most that small payments since the last approval may add up to, the new one included. */
  smallPaymentsTotal?: Money;
  /**
   * The kinds of step that need approval.
   * - `refund`: Refunding a gift, or ending a pot so that its money goes back.
   * - `cards`: Issuing, activating or assigning a card, or loosening a control.
   * - `organisation`: Changing an organisation's owners, admins or joint rule, agreeing to another owner's step,
   * or handing a campaign over.
   */
  steps?: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
}

export interface UpdateBankAccountInput {
  /** The id of the club's account. */
  id: string;
  /** Its IBAN or Czech account number. An empty one removes it, except from the main account. */
  iban?: string;
  /** What the staff call it, in at most 60 characters. No other account may have this name. */
  name?: string;
  /** What it held on the morning of the start date, as the club's money. It may be zero or below. */
  openingBalance?: Money;
  /** The first day whose statement lines are booked. It cannot be in the future. */
  startDate?: string;
}

export interface UpdateCategoryInput {
  /** The id of the category. */
  id: string;
  /** True stops offering it, and false offers it again. It stays unless given. */
  isArchived?: boolean;
  /** Whether its payers get donation receipts. It counts only for income, and stays unless given. */
  isDonation?: boolean;
  /** A new name, of at most 60 characters. It stays unless given. */
  name?: string;
}

export interface UpdateClaimInput {
  /** The id of the expense claim. */
  id: string;
  /** What the money was spent on, in at most 120 characters. A campaign's page shows this once it is paid. */
  purpose: string;
  /** All that is claimed. With `lines` it may be left out, and must otherwise be their sum. */
  amount?: Money;
  /** For the club's own money: the id of a category of spending. Without one, it has none. */
  category?: string;
  /** Up to 50 expenses and journeys. They replace the earlier ones, so without them it has none. */
  lines?: Array<ClaimLine>;
  /** The ids of all its receipts. They stay unless this is given, and one that is left out of it is deleted. */
  receipts?: Array<string>;
  /** The answer to an owner's question, in at most 500 characters. It stays unless given. */
  reply?: string;
}

export interface UpdateContactInput {
  /** The id of the person in the register. */
  id: string;
  /** What to change. */
  details: ContactDetails;
  /** All the bank accounts that they are to be known by, at most 20. They stay unless this is given. */
  accounts?: Array<string>;
}

export interface UpdateMemberInput {
  /** The member's username, in any case. */
  username: string;
  /** True signs them out and bars them from signing in, and false lets them back in. It stays unless given. */
  isSuspended?: boolean;
  /** Their new role. It stays unless given. The last operator cannot be demoted. */
  role?: "member" | "auditor" | "operator";
}

export interface UpdatePayoutBatchInput {
  /** The id of the batch of payouts. */
  id: string;
  /**
   * Its new state: `sent` or `refused` for an `unknown` batch, and `file` or `sending` for a `refused` one.
   * - `file`: For an operator to download, and upload to the bank.
   * - `sending`: On its way to Fio.
   * - `sent`: Fio has it, and waits for a person to confirm it there.
   * - `refused`: Fio took none of it.
   * - `unknown`: Fio's answer was lost. An operator must look whether it arrived.
   */
  state: "file" | "sending" | "sent" | "refused" | "unknown";
}

export interface UpdatePotInput {
  /** The id of the campaign or wish. */
  id: string;
  /**
   * For a campaign: whether every gift is refunded unless it reaches its goal. That promise cannot be dropped once
   * people have given.
   */
  allOrNothing?: boolean;
  /** For the visibility `chosen`: the usernames of all the friends who may see it. */
  chosenFriends?: Array<string>;
  /**
   * When it stops taking gifts, at most five years ahead. An all-or-nothing pot cannot put it off once people have
   * given.
   */
  deadline?: string;
  /** Its text, in Markdown of at most 10,000 characters. */
  description?: string;
  /** What it aims to raise. An all-or-nothing pot cannot lower it once people have given. */
  goal?: Money;
  /** The ids of all its pictures, at most six, in the order to show them in. New ones are the caller's uploads. */
  pictures?: Array<string>;
  /** The fields to clear. */
  remove?: Array<"deadline" | "revealAt" | "shopLink">;
  /** For a surprise that is still secret: when it reveals itself, at most five years ahead. */
  revealAt?: string;
  /** The address of the product's page at its shop. */
  shopLink?: string;
  /** Its headline, in at most 120 characters. */
  title?: string;
  /**
   * Who can open it. An organisation's campaign is `public` or `link`.
   * - `link`: In no list, but open to anyone who has its address.
   * - `friends`: The owner's friends, or for a surprise those of the people that it is for.
   * - `chosen`: Some of the owner's friends.
   */
  visibility?: "public" | "link" | "friends" | "chosen";
}

export interface UpdateProfileInput {
  /** A text for the profile, of at most 500 characters. An empty one clears it. */
  bio?: string;
  /** The date of birth, from 1900 to today. Other members never see the year. */
  birthday?: string;
  /**
   * The language of mail and notifications: `cs`, `de`, `en`, `es`, `it` or `pt`. A region, as in `pt-PT`, gives
   * its own formats of dates and amounts. One that has none in that language is left out.
   */
  language?: string;
  /** The name that others see, of at most 100 characters. */
  name?: string;
  /** The id of a picture that the caller has uploaded. */
  photo?: string;
  /** The fields to clear. */
  remove?: Array<"photo" | "birthday">;
  /** A new username, of 2 to 40 ASCII letters, digits, dots, dashes or underscores. The old one becomes free. */
  username?: string;
}

export interface UpdateSettingsInput {
  /** All the details of the main account. They stay unless this is given, and what is left out of it is cleared. */
  bankAccount?: BankAccount;
  /** The fewest characters that a new password may have, from 6 to 64. It stays unless given. */
  minimumPasswordLength?: number;
  /** The site's name, which is the club's too, in at most 60 characters. It stays unless given. */
  name?: string;
  /** Whether anyone may sign up, or only someone with an invitation. It stays unless given. */
  signUp?: "invitation" | "open";
}

export interface UpdateSiteDetailsInput {
  /** The site's colour, as six hex digits such as `#14593f`. */
  accent?: string;
  /**
   * The club's postal address, in at most 300 characters with its line breaks. It is printed on letters and
   * receipts.
   */
  address?: string;
  /** The contact's e-mail address, which anyone can read. */
  contactEmail?: string;
  /** Whom to contact about the site, in at most 100 characters. */
  contactName?: string;
  /** The contact's phone number, in at most 40 characters. */
  contactPhone?: string;
  /** The text of the home page, in Markdown of at most 2,000 characters. */
  homeText?: string;
  /** The legal notice, in Markdown of at most 20,000 characters. */
  legalNotice?: string;
  /** The privacy text, in Markdown of at most 40,000 characters. */
  privacyText?: string;
  /** All the features that are to be off. Wishes and cards that exist go on. */
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

export interface UpdateWishListInput {
  /** The id of the wish list. */
  id: string;
  /**
   * The date of the occasion, today or later. Wishes that ended a week after the old one follow it, unless they
   * have a gift or a pledge.
   */
  day?: string;
  /** The username of a friend whose list it is too. Only the list's maker can change that. */
  partner?: string;
  /** The fields to clear. */
  remove?: Array<"day" | "partner">;
  /** Its headline, in at most 120 characters. */
  title?: string;
}

export interface UploadLogoInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
}

export interface UploadPictureInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
}

export interface UploadReceiptInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
}

export interface UploadStatementInput {
  /** The file's bytes, sent as the whole body of the request and not as a multipart form. */
  file: FileContent;
  /** A name to list it under. The format is told by the content, never by this. */
  fileName?: string;
  /** The id of the club's account to book it to. Unless given, the first that the file names, or else the main one. */
  account?: string;
}

export interface VerifyEmailInput {
  /** The secret from the confirmation link's query. It works once. */
  token: string;
}

export interface VoidRecordedGiftInput {
  /** The id of the gift. */
  id: string;
}

export interface VoidShareLinkInput {
  /** The id of the campaign or wish. */
  id: string;
}

export interface VoidWishListLinkInput {
  /** The id of the wish list. */
  id: string;
}

export interface WithdrawClaimInput {
  /** The id of the expense claim. */
  id: string;
}

/** A token with which a member's own software calls some operations in their name. */
export interface APIKey {
  /** The key's id, which is no secret. */
  id: string;
  /** What its member calls it. An approval that it asks for shows this. */
  name: string;
  /** What it may call. */
  scopes: Array<"profile:read" | "pots:read" | "pots:write" | "gifts:read" | "gifts:write" | "wallet:read" | "transfers:write" | "payouts:read" | "payouts:write" | "cards:read" | "cards:write" | "claims:read" | "claims:write" | "organisations:read" | "books:read" | "statements:write" | "people:read" | "events:read">;
  /** When it was made. */
  createdAt: string;
  /** When it stops working. */
  expiresAt: string;
  /** When it was last used, to the minute. Absent if it never was. */
  lastUsedAt?: string;
  /** The bearer token. Only the reply that makes the key has it. */
  token?: string;
}

/** Something that a member did lately. */
export interface Activity {
  /** Whether they started the pot or gave to it. */
  kind: "started" | "gave";
  /** The campaign or wish concerned. */
  pot: PotLabel;
  /** When the pot was made, or the gift was paid. */
  at: string;
  /** For a gift: what they gave, less refunds. */
  amount?: Money;
}

/**
 * The club's money in a period. `totalOpening`, plus the income, less the spending, plus the change in `held`,
 * is `totalClosing`.
 */
export interface AnnualReport {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
  /** What all bank accounts held before the first day. */
  opening: Money;
  /** What all bank accounts held at the end of the last day. */
  closing: Money;
  /** `opening`, with the cash box, providers, card issuers and money between the club's accounts. */
  totalOpening: Money;
  /** `closing`, with the cash box, providers, card issuers and money between the club's accounts. */
  totalClosing: Money;
  /** Each bank account, and then each other place that held money at either end. */
  accounts: Array<ReportBalance>;
  /**
   * The headings of income. Every amount is above zero: a heading whose refunds outweigh the rest is on the other
   * side.
   */
  income: Array<ReportLine>;
  /** The headings of spending. Every amount is above zero, as for income. */
  spending: Array<ReportLine>;
  /** Headings of income with no money in this period, but with a budget or with money the year before. */
  idleIncome: Array<ReportLine>;
  /** Headings of spending with no money in this period, but with a budget or with money the year before. */
  idleSpending: Array<ReportLine>;
  /** The sum of `income`. */
  totalIncome: Money;
  /** The sum of `spending`. */
  totalSpending: Money;
  /** What is held for others: wallets, wishes, others' campaigns, refunds owed and bank lines that wait. */
  held: ReportBalance;
  /** How many bank lines up to its last day still wait. */
  waitingLines: number;
  /** The income and spending of each month. Empty for a period of over two years. */
  months: Array<ReportMonth>;
  /** The first 200 entries in this period that were written after it was closed. The figures include them. */
  corrections: Array<ReportEntry>;
  /** How it stood when it was closed. Absent unless exactly this period was closed. */
  closed?: ClosedYear;
}

/** What an app gets for being activated. */
export interface AppActivation {
  /** A secret that the app keeps, and sends with each sign-in. It is shown once. */
  instance: string;
  /** What the list of app instances knows it by. A server before 0.2 leaves it out. */
  id?: string;
}

/** One installed copy of an app, which signs its member in with a PIN that is useless anywhere else. */
export interface AppInstance {
  /** The id of the app instance. It is not the secret that the app keeps. */
  id: string;
  /** What it was called when it was activated. */
  name: string;
  /**
   * Whether it can sign in. `blocked` means that the member or an operator has stopped it for good.
   * - `suspended`: After five wrong PINs in a row. A new activation replaces it.
   */
  state: "active" | "suspended" | "blocked";
  /** Whether it has a fingerprint token that stands in for its PIN. */
  hasFingerprint: boolean;
  /** When it was activated. */
  createdAt: string;
  /** When it last signed in. Absent if it never has. */
  lastUsedAt?: string;
}

/** What needs approval, and how its risk is judged. */
export interface ApprovalPolicy {
  /** Whether every member is asked for approval. Otherwise only those with a device or a grid card are. */
  asksEveryone: boolean;
  /** Whether only members who have paired a device can move money or change their bank account. */
  demandsDevice: boolean;
  /**
   * The kinds of step that need approval.
   * - `refund`: Refunding a gift, or ending a pot so that its money goes back.
   * - `cards`: Issuing, activating or assigning a card, or loosening a control.
   * - `organisation`: Changing an organisation's owners, admins or joint rule, agreeing to another owner's step,
   * or handing a campaign over.
   */
  steps: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
  /** The amount from which a step's risk is medium. */
  mediumRiskFrom: Money;
  /** The amount from which a step's risk is high. It cannot be below `mediumRiskFrom`. */
  highRiskFrom: Money;
  /**
   * The circumstances that make a step riskier.
   * - `newPayee`: The payee was paid fewer than three times.
   * - `burst`: The payment follows six others within ten minutes.
   */
  factors: Array<"newPayee" | "burst" | "unfamiliarSignIn" | "unfamiliarPlace">;
  /** Whether payments to trusted payees pass without approval, and small ones to payees that were approved before. */
  hasExemptions: boolean;
  /** The largest payment that counts as small. */
  smallPayment: Money;
  /** The most that small payments since the last approval may add up to, the new one included. */
  smallPaymentsTotal: Money;
  /** How many small payments pass between two approvals, from 0 to 1,000. */
  smallPaymentsCount: number;
  /** Whether a sign-in ends after five minutes without use. */
  endsIdleSignIns: boolean;
}

/** What became of several bank lines. */
export interface AssignedLines {
  /** How many were assigned. */
  assigned: number;
  /** How many of the named lines still wait, since they have no sure suggestion or are in doubt. */
  waiting: number;
}

/** Some or all of a bank line's money, given to one place. */
export interface Assignment {
  /** The id of the assignment. */
  id: string;
  /** Where the money went, or for money out where it came from. */
  destination: Destination;
  /** How much of the line it took. It is above zero for money out too. */
  amount: Money;
  /** When it was made. */
  createdAt: string;
  /** The name of the category that it counts under. */
  category?: string;
  /** True if a rule chose its destination. */
  isByRule?: boolean;
  /** True if it was made with an approval. */
  isSigned?: boolean;
  /** The destination in words, such as a pot's title or a person's name. Absent where its kind says it all. */
  label?: string;
  /** The operator who made it. Absent where a reference or a rule did. */
  maker?: Person;
  /** For a move between the club's accounts: the id of the line on the other account. */
  pairedLine?: string;
  /** The person in the register who paid or was paid, where that is known. */
  person?: ContactLabel;
  /** When it was undone. Absent while it stands. */
  reversedAt?: string;
}

/** One command that changed something. */
export interface AuditRecord {
  /** When it was done. */
  at: string;
  /** Who did it: `@username`, `guest`, `console`, or `anonymous` for an anonymous gift. */
  actor: string;
  /** The name of the operation. */
  operation: string;
  /** The operation's path in the API, with its ids. */
  path: string;
  /** The caller's IP address. Empty for an anonymous gift. */
  address: string;
  /** The id of what it made, if anything. */
  created?: string;
  /** Its subject and input in words, or what was signed. */
  details?: Array<string>;
  /** For an operator's step: its input as JSON. */
  input?: string;
  /**
   * For a refusal that was counted, such as a wrong password: its code.
   *
   * The stable name of a kind of refusal.
   * - `approval_required`: Nothing is done until the member approves it. Over REST this is the status 202, and no
   * error.
   * - `malformed_request`: The request's address or body could not be read.
   * - `not_signed_in`: The call needs a sign-in, or its token is wrong or has ended.
   * - `wrong_credentials`: The password, PIN, code or passkey was not accepted.
   * - `activation_required`: The app has no valid instance, and must be activated.
   * - `user_not_found`: The app's instance is valid, but was activated for another member.
   * - `app_blocked`: The member or an operator has blocked the app's instance.
   * - `forbidden`: The caller may see this, but may not do it.
   * - `suspended`: An operator has suspended the account, or the app's PIN was wrong five times in a row.
   * - `invitation_required`: Signing up here takes an invitation.
   * - `email_unverified`: The caller must confirm their e-mail address first.
   * - `device_required`: The step takes a paired device, and the caller has none.
   * - `not_found`: It does not exist, or the caller may not see it.
   * - `method_not_allowed`: The address does not take this HTTP method.
   * - `not_set_up`: The installation has not been set up yet.
   * - `already_taken`: Something that must be unique, such as a username or an e-mail address, is in use.
   * - `wrong_state`: It cannot be done as things stand. `detail` says why.
   * - `pot_ended`: The campaign or wish has ended, or was removed.
   * - `terms_locked`: People have given on a pot's present terms, which this would break.
   * - `insufficient_funds`: The wallet, pot or other account does not have the money.
   * - `too_large`: The request, or what it asks for, is over a limit of size.
   * - `invalid_input`: A field is missing or has a bad value. `field` names it.
   * - `invalid_link`: A link's token is wrong, used up or expired.
   * - `unreadable_file`: The file or page is in no format that can be read here.
   * - `unreachable`: An address or an outside service could not be used.
   * - `foreign_statement`: The statement is of another account or currency.
   * - `idempotency_key_reused`: The idempotency key was used before with other input.
   * - `locked_out`: Blocked for a while, as after too many wrong passwords or codes.
   * - `rate_limited`: The caller has made too many calls, or has used up a quota.
   * - `internal_error`: A fault of the server. The operation may or may not have run: repeat it with the same
   * idempotency key.
   * - `unavailable`: The server cannot take the call just now. Try again in a moment.
   */
  refusal?: "approval_required" | "malformed_request" | "not_signed_in" | "wrong_credentials" | "activation_required" | "user_not_found" | "app_blocked" | "forbidden" | "suspended" | "invitation_required" | "email_unverified" | "device_required" | "not_found" | "method_not_allowed" | "not_set_up" | "already_taken" | "wrong_state" | "pot_ended" | "terms_locked" | "insufficient_funds" | "too_large" | "invalid_input" | "invalid_link" | "unreadable_file" | "unreachable" | "foreign_statement" | "idempotency_key_reused" | "locked_out" | "rate_limited" | "internal_error" | "unavailable";
  /** What that operation does, in the reader's language. */
  summary?: string;
}

/** A copy of all the data that the server made by itself, and keeps on its own disk. */
export interface Backup {
  /** The name of its folder, and of its file in a bucket. */
  id: string;
  /** When it was made. */
  madeAt: string;
  /** The size of its database, without pictures and receipts. */
  databaseBytes: number;
  /** Whether its books hold and it has every file. */
  isSound: boolean;
}

/** A bucket of an S3-compatible store, which gets each new backup, encrypted. */
export interface BackupBucket {
  /** Its address. */
  url: string;
  /** Its region. */
  region: string;
  /** Whether the server's options name it, so that it cannot be changed here. */
  isFixed: boolean;
  /** Why the last try to send a backup failed, in English. */
  error?: string;
}

/** A backup that is encrypted for the operator who asked for it. */
export interface BackupDownload {
  /** The id of the backup. */
  backup: string;
  /** Whether it can be downloaded. */
  isReady: boolean;
  /** Why it could not be encrypted, in English. */
  error?: string;
}

/** Whether the data would survive the loss of the database, or of the machine. */
export interface BackupHealth {
  /** Whether the server makes backups by itself. */
  isScheduled: boolean;
  /** Whether the last backup failed or has a flaw, or a sound one is over 12 hours late. */
  isFailing: boolean;
  /** Whether the last try to send one to the bucket failed. */
  isSendingFailing: boolean;
  /** Whether one went to a bucket in the last three days, or was downloaded in the last 31. */
  hasCopyElsewhere: boolean;
  /** When the last sound backup was made. Absent until then. */
  lastMadeAt?: string;
  /** When one last reached the bucket. Absent until then. */
  lastSentAt?: string;
}

/** The backups that there are, and where they go. */
export interface BackupReport {
  /** Those in the folder of the server that answers, newest first. */
  backups: Array<Backup>;
  /** How they are doing. */
  health: BackupHealth;
  /** Whether one is being made, sent or encrypted just now. */
  isBusy: boolean;
  /** Whether a recovery key is in use, without which no backup leaves the server. */
  hasRecoveryKey: boolean;
  /** Whether a recovery key waits to be entered, which puts it to use. */
  awaitsRecoveryKey: boolean;
  /** Where each new backup is sent. Absent if nowhere. */
  bucket?: BackupBucket;
  /** The download that the caller asked for within the last day, if any. */
  download?: BackupDownload;
  /** Why the last one failed, or what its flaw is, in English. */
  error?: string;
  /** When the next one is due. Absent if none is. */
  nextAt?: string;
  /** Until when that key cannot be entered, since only a password or a mailbox approved it. Absent if it can. */
  recoveryKeyWaitsUntil?: string;
}

/** The bank account that holds everyone's money. */
export interface BankAccount {
  /** Its IBAN. As input, a Czech account number is taken too. */
  iban: string;
  /** The legal holder's name, exactly as the bank knows it, in at most 70 characters. */
  holder: string;
  /** The balance on the morning of the start date, which is the club's money. It may be zero or below. */
  openingBalance: Money;
  /** The holder's address, for payouts to or from a country outside the EEA. */
  address?: PostalAddress;
  /** Its bank's BIC, of 8 or 11 letters and digits. */
  bic?: string;
  /** The first day whose statement lines are booked. It cannot be in the future, and setting up needs it. */
  startDate?: string;
}

/** How far the statements account for the bank account's days. */
export interface BankCoverage {
  /** The account's days, oldest first, from its start date through yesterday or the last statement. */
  stretches: Array<BankCoverageStretch>;
  /** The bank's latest balance beside that of the books. Absent if no statement has given a balance. */
  latest?: BankCoverageComparison;
}

/** The bank's latest balance for the end of a day, beside that of the books. */
export interface BankCoverageComparison {
  /** The day at whose end the two balances stand. */
  day: string;
  /** The balance that the bank's statement gives. */
  bank: Money;
  /** The balance that the books give. */
  books: Money;
}

/** A run of days that are all in the same state. */
export interface BankCoverageStretch {
  /** Its first day. */
  from: string;
  /** Its last day. */
  through: string;
  /**
   * How well statements account for these days.
   * - `proven`: The books lead from the bank's balance before these days to its balance after them.
   * - `covered`: A statement lists these days, and no balance checks it.
   * - `differs`: A statement lists these days, but the books do not lead to the bank's balance after them.
   * - `gap`: No statement lists these days.
   */
  state: "proven" | "covered" | "differs" | "gap";
  /** What the bank's balances moved by and the books did not, where that is known. */
  difference?: Money;
}

/** One movement on one of the club's accounts. */
export interface BankLine {
  /** The id of the bank line. */
  id: string;
  /** The bank's booking date. */
  day: string;
  /** What came in. Below zero when money left the account. */
  amount: Money;
  /** How much of it is still to be assigned, never below zero. */
  unassigned: Money;
  /**
   * Whether it is in the books, and whether all of its money is assigned.
   * - `unmatched`: Booked, with some of its money still to be assigned.
   * - `doubtful`: Perhaps a repeat of an earlier line. It is outside the books until an operator decides.
   * - `duplicate`: An operator, or a later statement, found it to be a repeat.
   * - `replaced`: A batch total whose parts arrived later and took its place.
   * - `undone`: Its statement was undone.
   */
  state: "unmatched" | "assigned" | "doubtful" | "duplicate" | "replaced" | "undone";
  /** The payment's message, as the statement has it. It may be empty. */
  text: string;
  /** Whether the bank marked it as undoing an earlier payment. */
  isReversal: boolean;
  /** Where its money was assigned, oldest first, with the assignments that were undone. */
  assignments: Array<Assignment>;
  /** Up to six likely places for an unmatched line's money, the best first. A list gives at most the sure one. */
  suggestions: Array<Suggestion>;
  /** The other party's account, where the bank gives it. */
  account?: string;
  /** The id of the club's account that it is on. Absent for money at Stripe or in bitcoin. */
  bankAccount?: string;
  /** The id of the receipt that an operator has added to it. */
  invoice?: string;
  /** True in a closed year, where any change is a correction. */
  isLocked?: boolean;
  /** True if it seems to pay what was paid or stopped already. */
  isPaidTwice?: boolean;
  /** The other party's name, where the bank gives it. */
  name?: string;
  /** What an operator has noted on it. */
  note?: string;
  /** For a doubtful line: the id of the earlier line that it resembles. */
  resembles?: string;
  /**
   * The id of the statement that brought it. Absent for money at Stripe or in bitcoin that belongs to no known
   * gift.
   */
  statement?: string;
}

/** How to pay by bank transfer. */
export interface BankTransfer {
  /** The name of the account's holder, to enter as the payee. */
  holder: string;
  /** The account to pay into. */
  iban: string;
  /**
   * What the transfer must quote in order to book itself: an ISO 11649 creditor reference, or the 27 digits that a
   * Swiss QR-IBAN needs.
   */
  reference: string;
  /** The domestic form of a Czech account, such as `1234567899/2010`. */
  accountNumber?: string;
  /** How much to send. Absent where the payer chooses. */
  amount?: Money;
  /** Its bank's BIC, if the operator has given one. */
  bic?: string;
  /** When a statement was last booked, or the bank last polled. A later transfer does not show yet. */
  lastCheckedAt?: string;
  /** The text for the payment QR code that banks in the account's country read. Absent where none is known. */
  qrText?: string;
  /** For euros, where `qrText` is a national code: the EPC code that banks abroad read. */
  sepaQRText?: string;
  /** The same reference for a Czech or Slovak account's domestic payments. */
  variableSymbol?: string;
}

/** A birthday without its year. */
export interface Birthday {
  /** The month, from 1 for January to 12. */
  month: number;
  /** The day of the month, from 1. */
  day: number;
}

/** A public key whose addresses gifts in bitcoin are or were paid to. */
export interface BitcoinKey {
  /** The name of its watch-only wallet on the node. */
  id: string;
  /** Whether new gifts get its addresses. */
  isPresent: boolean;
  /** Whether the node is still asked for payments to its addresses. */
  isWatched: boolean;
  /** The least gap limit with which a wallet finds a payment to any address that was handed out. */
  gapLimit: number;
  /** Whether what the pruned blocks paid, and is still unspent, has been found and credited. */
  areUnspentCoinsCredited: boolean;
  /** The time of the last block that has to be scanned, and that the node has pruned. Absent if none is missing. */
  blocksMissingUntil?: string;
  /** The first address that a gift got, to tell the key by. Absent until one did. */
  firstAddress?: string;
}

/** How a gift in bitcoin is paid, and how far that has got. */
export interface BitcoinPayment {
  /**
   * It is `completed` once the payment is deep enough in the chain to be credited.
   * - `failed`: Nothing arrived in time, or what arrived has left the chain. A payment that still comes is
   * counted.
   */
  state: "pending" | "completed" | "failed";
  /** The address to pay to, which is for this gift alone. */
  address: string;
  /** How much to send, at `rate`. A bitcoin is 100,000,000 satoshis. */
  satoshis: number;
  /** The address and the amount, for a QR code or a wallet's link. */
  uri: string;
  /** The price of one bitcoin that was quoted for this gift. */
  rate: Money;
  /**
   * When the quote ends. A payment that is first seen later is valued at the price of the moment when it is
   * credited.
   */
  rateExpiresAt: string;
  /** How many confirmations it takes to be credited. */
  requiredConfirmations: number;
  /** Whether a sandbox's play checkout stands in for the node. */
  isPlay: boolean;
  /** How many blocks confirm a payment that has been seen, but is not credited yet. Otherwise absent. */
  confirmations?: number;
}

/** A heading for the club's income or spending. */
export interface BookCategory {
  /** The id of the category. */
  id: string;
  /** Its heading in the report. */
  name: string;
  /** Which side of the report it is on. Money in either direction can be filed under it. */
  kind: "income" | "spending";
  /** Whether its payers get donation receipts. */
  isDonation: boolean;
  /** Whether it is no longer offered. It keeps what was filed under it. */
  isArchived: boolean;
  /** In the staff's list of categories: its budget for the year that was asked for, if it has one. */
  budget?: Money;
}

/** What is held against what is owed, and what waits for an operator. */
export interface Books {
  /** What all the club's bank accounts hold, as the books have it. */
  bank: Money;
  /** What the cash box holds. */
  cashBox: Money;
  /** What a sandbox's top-ups and play checkouts have brought in, less what its cards paid. */
  playMoney: Money;
  /** What is held in all wallets and pots, other than the club's wallet. */
  walletsAndPots: Money;
  /** The money of bank lines that is not assigned yet: money in, less money out. */
  unmatched: Money;
  /** What is still to be sent back to cards and bank accounts. */
  refundsOwed: Money;
  /** The club's money, after fees, losses and gains. Below zero, other people's money is not fully covered. */
  ownMoney: Money;
  /** What the bank and Stripe have charged so far, less what givers added to cover it. */
  fees: Money;
  /** What wallets and pots owe, as after a payment was taken back from them. */
  debts: Money;
  /** How many bank lines are unmatched or doubtful. */
  waitingLines: number;
  /** How many complaints wait for an operator. */
  openReports: number;
  /** How many background jobs failed at their last attempt. */
  failingJobs: number;
  /** What is at Stripe, and not yet paid out to the bank. */
  stripe: Money;
  /** The unsold bitcoin, at the value that it was booked with. */
  bitcoin: Money;
  /** The unsold bitcoin, in satoshis. */
  satoshis: number;
  /** What was taken back from the club and could not be passed on. */
  losses: Money;
  /** What selling bitcoin has gained. Below zero for a loss. */
  gains: Money;
  /** Requested payouts, and refunds owed to known accounts, that are in no batch yet. */
  payoutsWaiting: Money;
  /** Payouts that are in batches, but on no statement yet. */
  payoutsUnderWay: Money;
  /** How many batches Fio refused, or have an unknown fate. */
  stuckBatches: number;
  /** How many providers failed at their last poll. */
  failingProviders: number;
  /** What the card issuers hold. Below zero, they have paid more than they were sent. */
  issuers: Money;
  /** How many cards are in the state `requested`. */
  requestedCards: number;
  /** How the backups are doing. */
  backups?: BackupHealth;
  /** When a statement was last booked, or the bank last polled. Absent until then. */
  bankCheckedAt?: string;
  /** What the bank had at its latest balance of an account, less what the books have then. Absent if they agree. */
  bankDifference?: Money;
  /** What was sent from one of the club's accounts, and is not yet seen on the other. Absent if that is nothing. */
  inTransit?: Money;
  /** How many waiting lines seem to pay something twice. */
  linesPaidTwice?: number;
  /** What is still open after a restore from a backup. Absent if nothing is. */
  restore?: Restore;
  /** How many statements wait for an answer. */
  waitingStatements?: number;
  /** How many pots wait for the bank before their verdict. Counting stops at 100. */
  waitingVerdicts?: number;
  /** How many requests and refunds no batch takes for now. */
  withheldPayouts?: number;
}

/** What is planned for one category in a year. */
export interface BudgetLine {
  /** The id of the category. */
  category: string;
  /** The planned income or spending. It limits nothing, and zero is the same as no line. */
  amount: Money;
}

/** How a gift by card is paid. */
export interface CardCheckout {
  /** Whether a sandbox's play checkout stands in for the provider. */
  isPlay: boolean;
  /** While it is pending: the page on which to pay. */
  checkoutLink?: string;
  /** While it is pending, for an app: what Stripe's SDK needs to take the payment. */
  clientSecret?: string;
  /** What the giver pays on top of the gift, to cover the provider's fee. Absent if they do not. */
  fee?: Money;
  /** True while it is paid by a method that takes days to clear, such as a direct debit. */
  isProcessing?: boolean;
  /**
   * For a monthly gift: whether it still goes on.
   * - `stopped`: Stopped by its giver, by the end of its campaign, or by the provider.
   */
  monthly?: "active" | "stopped";
  /** While it is pending, for an app: the key to set Stripe's SDK up with. */
  publishableKey?: string;
}

/** The answer to a card issuer's message. */
export interface CardDecision {
  /** Whether the payment may go ahead. True for every message that is no request. */
  approved: boolean;
  /** For a declined play request in a sandbox: the reason in the caller's language. */
  explanation?: string;
  /**
   * For a declined request: the rule that stopped it.
   * - `ended`: The payment was already captured, reversed or expired.
   * - `expired`: Of a virtual card.
   * - `cap`: Of a virtual card.
   * - `usedOnce`: Of a virtual card.
   * - `otherMerchant`: Of a virtual card.
   */
  reason?: "unknownCard" | "inactive" | "currency" | "ended" | "expired" | "cap" | "usedOnce" | "otherMerchant" | "frozen" | "atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad" | "category" | "country" | "days" | "hours" | "maximumPayment" | "amountLimit" | "countLimit" | "potClosed" | "insufficientFunds" | "receiptOverdue";
  /**
   * For a request that a control declined: the highest role that forbids it.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role?: "owner" | "groupAdmin" | "holder";
}

/** What the provider is expected to keep of a card payment. */
export interface CardFee {
  /** Its share of the payment, in hundredths of a percent. */
  basisPoints: number;
  /** What it keeps of each payment besides, in minor units. */
  fixedMinor: number;
}

/** A short-lived key with which Stripe's frames show a card's number. */
export interface CardKey {
  /** The key, for Stripe.js as `ephemeralKeySecret`. The server does not keep it. */
  secret: string;
}

/** A holder's way to their card's number: a play number, or what Stripe's own frames need to show the real one. */
export interface CardNumberAccess {
  /** The id of the card. */
  card: string;
  /** For a card made at Stripe: Stripe's id of it. */
  issuingCard?: string;
  /** For a card made at Stripe: a secret with which `POST /v1/cards/{id}/key` works for five minutes. */
  pass?: string;
  /** For a sandbox's card: its three-digit security code. */
  playCode?: string;
  /** For a sandbox's card: its expiry, as month and year. */
  playExpiry?: string;
  /** For a sandbox's card: its 16 digits, which start with `0000`. */
  playNumber?: string;
  /** For a card made at Stripe: the key to set Stripe.js up with. */
  publishableKey?: string;
}

/** One payment by card, with what its page needs. */
export interface CardPaymentDetails {
  /** The payment itself. */
  payment: CardAuthorization;
  /** The ids of those of its receipts that the caller may open. */
  receipts: Array<string>;
  /** The categories that the caller can file it under. Only the club's own money has any. */
  categories: Array<BookCategory>;
  /** Whether the caller may change its note, category and receipts, as its holder or an owner. */
  mayChange: boolean;
  /** The organisation whose card paid. Absent for a personal card. */
  organisation?: OrganisationLabel;
  /** From when its card is declined, if its receipt is still missing then. */
  receiptDueAt?: string;
}

/** What Stripe must know of a member before it makes them a card. */
export interface Cardholder {
  /** The holder's first name, in at most 60 characters and without digits. */
  firstName: string;
  /** The holder's last name, in at most 60 characters and without digits. */
  lastName: string;
  /** The holder's number, with its country code. Stripe sends the codes of 3-D Secure there. */
  phone: string;
  /** The holder's address. Its country is that of the installation's bank account, unless given. */
  address: PostalAddress;
  /** The holder's date of birth. */
  birthday?: string;
  /** Why Stripe refused these details, or declines this person's payments, in English. */
  issuerNote?: string;
  /** The address's state or province, such as `CA`. */
  region?: string;
}

/** What one person is asked for. */
export interface Charge {
  /** The id of the charge. */
  id: string;
  /** The id of the dues that it is part of. */
  dues: string;
  /** The title of those dues. */
  title: string;
  /** The day by which it is to be paid. */
  dueOn: string;
  /** Who is asked, as a person in the register. */
  person: ContactLabel;
  /** What they are asked for, with what they have paid of it. */
  amount: Money;
  /** What they have paid of it so far. */
  paid: Money;
  /** What they quote in their transfer. It is their own, and the same for all their dues. */
  reference: string;
  /** The day on which a reminder was last mailed. Absent if none was. */
  remindedOn?: string;
}

/** A member's request to be paid back for what they spent on behalf of an organisation or a campaign. */
export interface Claim {
  /** The id of the expense claim. */
  id: string;
  /**
   * Where it stands. It is `accepted` while its payout is under way, and `failed` if that was stopped or came
   * back.
   */
  state: "submitted" | "askedBack" | "accepted" | "paid" | "declined" | "withdrawn" | "failed";
  /** A number that rises whenever the claimant sends it again. */
  revision: number;
  /** What the money was spent on. */
  purpose: string;
  /** All that is claimed. */
  amount: Money;
  /** Its expenses and journeys, which add up to the amount. A claim of one sum has none. */
  lines: Array<ClaimLine>;
  /** The ids of its receipts, at most 20. */
  receipts: Array<string>;
  /** Whether it cannot be accepted until its claimant saves a bank account. */
  needsAccount: boolean;
  /** Whether it waits although its claimant is the only owner. */
  needsOtherOwner: boolean;
  /** Whether the caller may accept it, ask back or decline it. */
  mayAnswer: boolean;
  /** Whether the caller may change it and send it again. */
  mayChange: boolean;
  /** When it was first sent. */
  createdAt: string;
  /** The owner who last answered it. Absent until one has. */
  answeredBy?: Person;
  /** For the club's own money: the id of the category of spending, if one was chosen. */
  category?: string;
  /** The name of that category. */
  categoryName?: string;
  /** The member who is to be paid back. Absent once their account is deleted. */
  claimant?: Person;
  /** True if it may have been paid in a time that a restore from a backup has lost. */
  isInDoubt?: boolean;
  /** That owner's question or reason, or why an operator rejected its payout. */
  note?: string;
  /** The organisation that is to pay, from its wallet or its campaign. Absent for a member's campaign. */
  organisation?: OrganisationLabel;
  /** The bank's booking date of its payout, once it is paid. */
  paidOn?: string;
  /** The id of its payout, once it is accepted. */
  payout?: string;
  /** The campaign that is to pay. Absent where an organisation's wallet does. */
  pot?: PotLabel;
  /** The claimant's answer to the question in `note`. */
  reply?: string;
  /** While its payout is in the two-day wait: when that ends. */
  waitsUntil?: string;
}

/** One expense, or one journey. */
export interface ClaimLine {
  /** What it was, in at most 120 characters. */
  text: string;
  /** What it cost. For a journey it is worked out, and need not be given. */
  amount?: Money;
  /** For a journey: its length, from 1 to 20,000. */
  kilometres?: number;
  /** For a journey: what a kilometre is worth. The organisation's rate unless given, and never more than that. */
  rate?: Money;
}

/** The private page on which a giver names an account for their refund. */
export interface ClaimLink {
  /** Its address. Whoever holds it can name the account for a guest's refund, once. */
  link: string;
}

/** Something that the caller may claim from. */
export interface ClaimSource {
  /** The categories of spending that a claim can name. Only the club's own money has any. */
  categories: Array<BookCategory>;
  /** The most that is paid for a kilometre, if the owners have set a rate. */
  mileageRate?: Money;
  /** The organisation whose wallet or campaign would pay. Absent for a member's campaign. */
  organisation?: OrganisationLabel;
  /** The campaign that would pay. Absent for an organisation's wallet. */
  pot?: PotLabel;
}

/** A period as it was when it was closed. */
export interface ClosedYear {
  /** The period's first day. */
  from: string;
  /** The period's last day, which is part of it. */
  through: string;
  /** The day on which it was closed. */
  closedOn: string;
  /** Its total income, without later corrections. */
  income: Money;
  /** Its total spending, without later corrections. */
  spending: Money;
  /** The name of the operator who closed it. Absent once their account is deleted. */
  closedBy?: string;
}

/** One of the club's accounts at a bank or a payment service. */
export interface ClubAccount {
  /** The id of the club's account. */
  id: string;
  /** What the staff call it. */
  name: string;
  /** What it held on the morning of the start date. */
  openingBalance: Money;
  /** What it holds now, as the books have it. */
  balance: Money;
  /** Whether payers are shown this one, and payouts leave from it. */
  isMain: boolean;
  /** Its last day, if it is closed. No statement is awaited for later days. */
  closedOn?: string;
  /** The last day that a statement lists. Absent until one is booked. */
  coveredThrough?: string;
  /** What the bank had at its latest balance, less what the books have then. Absent if they agree. */
  difference?: Money;
  /** Its IBAN. Absent for one that has none, as at a payment service. */
  iban?: string;
  /** The first day whose statement lines are booked. */
  startDate?: string;
}

/** A friend's next birthday. */
export interface ComingBirthday {
  /** The friend. */
  person: Person;
  /** The date on which it next falls, which does not tell their age. */
  day: string;
}

/** A member, giver or supplier in the register, which only staff see. They need no account. */
export interface Contact {
  /** The id of the person in the register. */
  id: string;
  /** Their name in the register. */
  name: string;
  /** All that the staff can enter about them. */
  details: ContactDetails;
  /** The bank accounts that they are known by. */
  accounts: Array<string>;
  /** The dues that they are asked for. Only when reading this one person. */
  charges?: Array<Charge>;
  /** The address of their private page for paying dues. Only for an operator who reads this one person. */
  link?: string;
  /** Up to ten others of the same name, who may be the same person. Only when reading this one person. */
  namesakes?: Array<ContactLabel>;
  /** The username of their account on this site. Absent unless one is linked. */
  username?: string;
}

/** What staff can enter about a person. In a change, what is left out stays, and what is empty is cleared. */
export interface ContactDetails {
  /** Their country, as any text of at most 70 characters. */
  country?: string;
  /** Where their reminders and receipts are mailed. */
  email?: string;
  /** Any text of at most 70 characters. People who have the same one can pay each other's dues. */
  family?: string;
  /** Whether they are a member of the club, so that dues for everyone are asked of them. */
  isMember?: boolean;
  /** Whether they are listed among the suppliers. */
  isSupplier?: boolean;
  /** Their name, in at most 140 characters. A new person needs one. */
  name?: string;
  /** A note for the staff, of at most 500 characters. */
  note?: string;
  /** Their membership number, in at most 30 characters. No two people share one. */
  number?: string;
  /** Their postcode, in at most 16 characters. */
  postalCode?: string;
  /** Their rate, such as “Youth”, in at most 60 characters. Dues can have an amount for each rate. */
  rate?: string;
  /** Their street and house number, in at most 140 characters. */
  street?: string;
  /** Their town, in at most 70 characters. */
  town?: string;
}

/** A person in the register, as they appear beside a payment or a charge. */
export interface ContactLabel {
  /** The id of the person in the register. */
  id: string;
  /** Their name in the register. */
  name: string;
  /** What tells namesakes apart, such as their number and town. */
  detail?: string;
}

/** How one kind of notification reaches a member, besides the inbox. */
export interface DeliveryChoice {
  /**
   * The kind of notification.
   * - `giftArrived`: About a pot that the member gave to.
   * - `supportedPotFulfilled`: About a pot that the member gave to.
   * - `giftRefunded`: About a pot that the member gave to.
   * - `potUpdate`: About a pot that the member gave to.
   * - `thanked`: About a pot that the member gave to.
   * - `approvalRequested`: It is always pushed.
   * - `ownerReplacement`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `payoutWaits`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `bankAccountChanged`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `accessReset`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `secondFactorAdded`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `cardWaits`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `apiKeyMade`: Warnings. They are always sent, and cannot be hidden for 30 days.
   * - `connectionChanged`: A warning for operators: mail, Stripe or Fio was connected, changed or disconnected.
   * - `cardConfirmed`: About a card. Payments, declines and nearness to a limit are told as the member's card
   * alerts say.
   * - `cardPayment`: About a card. Payments, declines and nearness to a limit are told as the member's card alerts
   * say.
   * - `cardDeclined`: About a card. Payments, declines and nearness to a limit are told as the member's card
   * alerts say.
   * - `cardNearLimit`: About a card. Payments, declines and nearness to a limit are told as the member's card
   * alerts say.
   * - `claimSubmitted`: About an expense claim. Owners are told that one was submitted, and its claimant of the
   * rest.
   * - `claimAccepted`: About an expense claim. Owners are told that one was submitted, and its claimant of the
   * rest.
   * - `claimAskedBack`: About an expense claim. Owners are told that one was submitted, and its claimant of the
   * rest.
   * - `claimDeclined`: About an expense claim. Owners are told that one was submitted, and its claimant of the
   * rest.
   * - `claimPaid`: About an expense claim. Owners are told that one was submitted, and its claimant of the rest.
   * - `claimFailed`: About an expense claim. Owners are told that one was submitted, and its claimant of the rest.
   * - `cardholderWanted`: For a holder whose card waits for their details.
   * - `cardAsked`: For operators.
   * - `statementWaits`: For operators.
   * - `paidTwice`: For operators.
   * - `verdictWaits`: For operators.
   * - `restored`: For operators.
   * - `joinRequested`: For operators.
   * - `backupFailed`: For operators: backups fail, or an operator has changed who can get at one. Both are
   * warnings.
   * - `backupAccess`: For operators: backups fail, or an operator has changed who can get at one. Both are
   * warnings.
   * - `other`: Never sent. The SDK reads a kind that it does not know as this.
   */
  kind: "giftReceived" | "pledgeReceived" | "commentReceived" | "potFulfilled" | "potExpired" | "weeklyReminder" | "giftArrived" | "supportedPotFulfilled" | "giftRefunded" | "potUpdate" | "thanked" | "friendRequest" | "friendAccepted" | "birthday" | "surpriseRevealed" | "wishListShared" | "transferReceived" | "payoutPaid" | "payoutFailed" | "giftTakenBack" | "approvalRequested" | "organisationInvitation" | "agreementRequested" | "proposalEnded" | "potOffered" | "ownerReplacement" | "payoutWaits" | "bankAccountChanged" | "accessReset" | "secondFactorAdded" | "cardWaits" | "apiKeyMade" | "connectionChanged" | "cardConfirmed" | "cardPayment" | "cardDeclined" | "cardNearLimit" | "claimSubmitted" | "claimAccepted" | "claimAskedBack" | "claimDeclined" | "claimPaid" | "claimFailed" | "cardholderWanted" | "cardAsked" | "statementWaits" | "paidTwice" | "verdictWaits" | "restored" | "joinRequested" | "backupFailed" | "backupAccess" | "other";
  /** Whether it is mailed, if the member has confirmed their address. */
  mail: boolean;
  /** Whether it is pushed to the member's push devices. */
  push: boolean;
}

/** How a member's notifications reach them, besides the inbox. */
export interface DeliverySettings {
  /** The present choice for each kind that the member can choose for. Warnings are always sent, and are not listed. */
  choices: Array<DeliveryChoice>;
  /** The member's push devices, oldest first and at most 20. */
  devices: Array<PushDevice>;
  /** The push services that the operator has set up. */
  services: Array<"webPush" | "apns" | "fcm">;
  /** The `applicationServerKey` for a browser's subscription, in base64url. Absent unless Web Push is set up. */
  webPushKey?: string;
}

/** Where some of a bank line's money goes, or comes from. */
export interface Destination {
  /**
   * The kind of place. `ownMoney` is the club's money, without a category.
   * - `pot`: Money in is a gift to the pot; money out is spent from it.
   * - `gift`: Money in pays a pledge; money out is the bank taking a gift back.
   * - `sender`: Money in that is to go back to its sender.
   * - `refund`: Money out that pays an owed refund.
   * - `payout`: Money out settles a payout; money in is its return.
   * - `batch`: Money out that settles all of a batch's outstanding payouts.
   * - `stripe`: Money that moves between the bank and the balance at Stripe.
   * - `bitcoin`: Money in from selling bitcoin.
   * - `organisation`: An organisation's wallet.
   * - `issuer`: Money that moves between the bank and a card issuer.
   * - `category`: The club's income or spending.
   * - `account`: A move from or to another of the club's accounts.
   * - `person`: A person in the register. Money in pays their oldest dues, and then their family's. Money out
   * takes their latest payment back.
   * - `dues`: One person's charge, as a payment for a `person` ends up.
   */
  kind: "pot" | "gift" | "wallet" | "sender" | "refund" | "payout" | "batch" | "stripe" | "bitcoin" | "ownMoney" | "fees" | "cashBox" | "organisation" | "issuer" | "category" | "account" | "person" | "dues";
  /**
   * The id of what it names, the wallet's username, or the issuer's name. Several people are separated by commas.
   * Absent for `sender`, `stripe`, `bitcoin`, `ownMoney`, `fees` and `cashBox`.
   */
  id?: string;
}

/** One gift or bank line that counts as a donation. */
export interface Donation {
  /** The id of the donation. */
  id: string;
  /** The day on which the money moved. */
  day: string;
  /** What was given. Below zero for money that went back. */
  amount: Money;
  /** What it was given for, such as a campaign's title or a category's name. */
  purpose: string;
  /** The id of the donation receipt that it is on. Absent if it is on none. */
  receipt?: string;
}

/** Whether gifts to one pot count as donations to the club. */
export interface DonationMark {
  /** The campaign or wish. */
  pot: PotLabel;
  /** Whether its givers get donation receipts. */
  isDonation: boolean;
}

/** A numbered receipt for one donation, or for a giver's year. Its PDF never changes. */
export interface DonationReceipt {
  /** The id of the donation receipt. */
  id: string;
  /** Its printed number, which runs within the year of its donations. */
  number: string;
  /** It is `replaced` once a later receipt stands for it, and `void` if nothing is left of its donations. */
  state: "valid" | "replaced" | "void";
  /** The sum of the donations on it. */
  total: Money;
  /** The day on which it was made. */
  issuedOn: string;
  /** Whether its link was mailed to the giver. */
  isMailed: boolean;
  /** Whether its PDF can be downloaded. False for a moment, while that is being made. */
  isReady: boolean;
  /** The giver, as a person in the register. Absent for an anonymous giver's, which only they can read. */
  person?: ContactLabel;
}

/** A sum that is asked of named people. */
export interface Dues {
  /** The id of the dues. */
  id: string;
  /** What it is called in reminders and letters. */
  title: string;
  /** What is asked of anyone whose rate has no amount of its own. */
  amount: Money;
  /** The day by which it is to be paid. */
  dueOn: string;
  /** The id of the category of income that payments count under. */
  category: string;
  /** How many people are asked for more than zero. */
  people: number;
  /** How many of those people have paid in full. */
  settled: number;
  /** What all of them are asked for together. */
  asked: Money;
  /** What they have paid together. */
  paid: Money;
}

/** Another amount for the people who have one rate. */
export interface DuesRate {
  /** The rate, as people have it in the register, in any case. */
  name: string;
  /** What those people are asked for. Zero exempts them. */
  amount: Money;
}

/** How an approval was decided, for checking a dispute. Bytes are in base64url. */
export interface Evidence {
  /** The text that the member was shown. */
  statement: string;
  /** What the member chose. */
  decision: "accept" | "decline";
  /**
   * How they decided. Only `device` leaves a signature.
   *
   * From the strongest method to the weakest: `device`, `grid`, `sms`, `email` and `signIn`.
   * - `signIn`: The password again, or a new sign-in. This does not protect against a stolen password.
   */
  method: "device" | "grid" | "sms" | "email" | "signIn";
  /** When they decided. */
  at: string;
  /** For a passkey: what it signed, followed by the SHA-256 of `clientDataJSON`. */
  authenticatorData?: string;
  /** For a passkey: its client data, whose challenge is the SHA-256 of the signed text. */
  clientDataJSON?: string;
  /** The id of the device that signed. Absent for any other method. */
  device?: string;
  /** That device's key, as SubjectPublicKeyInfo in DER. */
  publicKey?: string;
  /** The device's signature over the statement, a line feed and the decision. */
  signature?: string;
}

/** Background work, such as a mail, whose last attempt failed. It is tried again until it succeeds. */
export interface FailingJob {
  /** The id of the job. */
  id: string;
  /** What it does, as a fixed word. */
  kind: string;
  /** How often it has been tried. */
  attempts: number;
  /** Why its last attempt failed. */
  error: string;
  /** When it is tried again. */
  nextAttemptAt: string;
  /** Whether an operator may give it up. Work on the books cannot be. */
  isDiscardable: boolean;
}

/** Which of a treasurer's first steps are done. */
export interface FirstSteps {
  /** Whether the caller has a paired device or a grid card. */
  hasSecondFactor: boolean;
  /** Whether the register lists any member. */
  hasPeople: boolean;
  /** Whether any dues were asked for. */
  hasDues: boolean;
  /** Whether any statement is booked. */
  hasStatement: boolean;
  /** Whether any year has a budget. */
  hasBudget: boolean;
  /** Whether there are at least two operators who are not suspended. */
  hasSecondOperator: boolean;
  /** Whether the club has a joint rule. */
  hasJointRule: boolean;
}

/** Another member, and how the caller now stands to them. */
export interface Friendship {
  /** The other member. */
  person: Person;
  /**
   * It is `friend` once both have agreed.
   *
   * How the caller stands to another member.
   * - `requested`: The caller has asked, and waits for an answer.
   * - `asking`: The other has asked.
   * - `blocked`: The caller has blocked the other. Being blocked is never shown.
   */
  relation: "stranger" | "requested" | "asking" | "friend" | "blocked";
}

/** Money given, or pledged, to a pot. */
export interface Gift {
  /** The id of the gift. */
  id: string;
  /** The campaign or wish that it is for. */
  pot: PotLabel;
  /** What was pledged while the gift is pending, and then what arrived. */
  amount: Money;
  /** How much of `amount` has been refunded. */
  refunded: Money;
  /**
   * How it is paid.
   * - `allotment`: From the club's money.
   */
  method: "wallet" | "bank" | "card" | "bitcoin" | "cash" | "allotment";
  /**
   * It is `pending` until its money arrives, and counts for nothing until then.
   * - `refunded`: All of it went back. A gift that was refunded in part stays `paid`.
   * - `cancelled`: A withdrawn pledge, or a booking that the operator undid.
   * - `failed`: A payment by card or in bitcoin that did not come, or did not last. One that still arrives counts.
   */
  state: "pending" | "paid" | "refunded" | "cancelled" | "failed";
  /** Whether its giver is hidden from everyone else, the pot's owner and the staff included. */
  anonymous: boolean;
  /** When it was made or pledged. */
  createdAt: string;
  /** For the giver of a pending gift by bank transfer: how to pay it. */
  bank?: BankTransfer;
  /** For the giver of a gift in bitcoin: how it is paid. */
  bitcoin?: BitcoinPayment;
  /** For the giver of a gift by card: how it is paid. */
  card?: CardCheckout;
  /** For the giver: where to name a bank account for `refundOwed`, if none is known. */
  claimLink?: string;
  /** For a guest who left an address: whether the pot's updates are mailed there. */
  getsUpdates?: boolean;
  /** The member who gave. Absent for a guest, and for an anonymous gift unless the reader made it. */
  giver?: Person;
  /** For the giver: true if they made it as a guest. A refund then goes back as a guest's does, not to the wallet. */
  isAdopted?: boolean;
  /** For the giver: true if they mean to send it every month from their bank. */
  isStandingOrder?: boolean;
  /** For a guest: the secret that opens this gift again. Only in the reply that makes it. */
  key?: string;
  /** For a guest: the address of the gift's private page. Only in the reply that makes it. */
  link?: string;
  /** What the giver wrote. Whoever sees the pot reads it, also if the gift is anonymous. */
  message?: string;
  /**
   * The name that a guest gave. Without one, the staff see the payer that the bank named. Absent for an anonymous
   * gift, unless the reader made it.
   */
  name?: string;
  /** When it was paid. Absent until its money arrives. */
  paidAt?: string;
  /** For the giver: the part of `refunded` that has not been sent back yet. */
  refundOwed?: Money;
  /** For the giver: what else has arrived with this pledge's reference. Each such payment is a gift of its own. */
  repeated?: Money;
  /** For the giver: the key of the share link that they came by, while that still works. */
  shareKey?: string;
  /** For the giver of a monthly transfer that has begun: how to go on paying it. */
  standingOrder?: BankTransfer;
}

/** Whether a pot's updates are mailed to a guest who gave to it. */
export interface GiftUpdates {
  /** Whether they are mailed to the address that the guest left. */
  isOn: boolean;
}

/** A card of 64 codes, three of which approve a step. It is shown once, to be printed. */
export interface GridCard {
  /** Eight rows of eight cells, each of three digits. Rows are numbered from 1, and columns are lettered from A. */
  rows: Array<Array<string>>;
}

/** What a member has hidden from their feed. */
export interface HiddenFromFeed {
  /** The newest 100 of the wishes that were hidden one by one. */
  wishes: Array<Pot>;
  /** Up to 100 friends whose wishes are all hidden. */
  friends: Array<Person>;
}

/** A way to sign in besides the password. */
export interface Identity {
  /** The id of the passkey or linked account. */
  id: string;
  /** `passkey`, or a provider's id. */
  provider: string;
  /** What its member called the passkey, or the provider's name. */
  name: string;
  /** When it was added. */
  createdAt: string;
}

/** One row of a member list, and what importing it would do. */
export interface ImportedContact {
  /** Its number in the file, counted from 1. */
  row: number;
  /** Whether it adds a person, changes one or changes nothing. */
  effect: "added" | "updated" | "unchanged";
  /** The person's details, as they would be afterwards. */
  details: ContactDetails;
  /** The values that an update overwrites. */
  former: Array<string>;
}

/** What anyone may know about this server. */
export interface Installation {
  /** The site's name, which is the club's too. */
  name: string;
  /** Whether it holds play money. */
  isSandbox: boolean;
  /** Whether it has been set up. Until then nearly every operation answers `not_set_up`. */
  isSetUp: boolean;
  /**
   * The one currency that it takes.
   *
   * A currency of ISO 4217.
   */
  currency: string;
  /** The time zone in which its days begin, by its name in the time zone database. */
  timeZone: string;
  /** Whether anyone may sign up, or only someone with an invitation. */
  signUp: "invitation" | "open";
  /** The fewest characters that a new password may have. */
  minimumPasswordLength: number;
  /** Whether a mail server is set up. */
  sendsMail: boolean;
  /** The server's time, which in a sandbox may be ahead. */
  now: string;
  /** The outside services that people can sign in with. */
  signInProviders: Array<SignInProvider>;
  /** The ways to give that are on offer. */
  giftMethods: Array<"wallet" | "bank" | "card" | "bitcoin">;
  /** The site's colour, if the operator chose one. */
  accent?: string;
  /** What a gift by card is expected to cost. Absent where givers are not offered to cover it. */
  cardFee?: CardFee;
  /** The address of the terms that the holder of a card made at Stripe accepts. */
  cardTermsLink?: string;
  /** Present if there is a logo, and different for each, so that a client knows when to fetch it again. */
  logoVersion?: string;
  /** True if it has Stripe make cards. */
  makesCards?: boolean;
  /** The features that the operator has turned off. */
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

/** A link that lets people sign up. It lasts 14 days. */
export interface Invitation {
  /** The id of the invitation. */
  id: string;
  /** The role that an account made with it gets. */
  role: "member" | "auditor" | "operator";
  /** How many more people can sign up with it. */
  usesLeft: number;
  /** When it stops working. */
  expiresAt: string;
  /** The only address that can sign up with it. Absent where anyone can. */
  email?: string;
  /** The sign-up page's address, with the token as `invitation`. Only in the reply that makes the invitation. */
  link?: string;
}

/** Whom an invitation is for. */
export interface InvitedAddress {
  /** The only address that can sign up with it. Absent where anyone can. */
  email?: string;
}

/** Someone with a member's link who would like an account, where sign-up is by invitation. It lasts 30 days. */
export interface JoinRequest {
  /** The id of the request to join. */
  id: string;
  /** Whether an operator has answered. Once it is `accepted`, the newcomer can sign in. */
  state: "waiting" | "accepted" | "declined";
  /** The name that the newcomer gave. */
  name: string;
  /** The address that their account would have. */
  email: string;
  /** When they asked. */
  createdAt: string;
  /** The member whose friend link they came by. Absent if they came by an organisation's invitation. */
  friend?: Person;
  /** The owner whose invitation into an organisation they came by. Absent if they came by a friend link. */
  inviter?: Person;
  /** The secret with which its maker reads it again. Only in the reply that makes it. */
  key?: string;
  /** The organisation that acceptance brings them into. Absent if that invitation was revoked or used up. */
  organisation?: OrganisationLabel;
}

/** The mail server that was set up in the back office. */
export interface MailConnection {
  /** Its name or address. */
  host: string;
  /** Its port. */
  port: number;
  /** The address that mail comes from. */
  sender: string;
  /**
   * Absent where it follows from the host and the port.
   * - `tls`: From the start of the connection.
   */
  encryption?: "startTLS" | "tls";
  /** Its login, if it takes one. It is masked where it is the same as the password. */
  username?: string;
}

/** How many people a round of mail reaches. It is sent in the background. */
export interface Mailing {
  /** How many get a mail. */
  mailed: number;
  /** How many have no e-mail address. */
  unreached: number;
}

/** A secret link to hand to someone. An operator's works once, and a friend link for any number of members. */
export interface MemberLink {
  /** The whole address, with its token. It cannot be read again. */
  link: string;
  /** When it stops working: after a day, or for a friend link after 14. */
  expiresAt: string;
}

/** A wish that is made for a list. It is for friends, and takes gifts until a week after the list's day. */
export interface NewWish {
  /** Its headline, in at most 120 characters. */
  title: string;
  /** What it aims to raise. */
  goal: Money;
  /** Its text, in Markdown of at most 10,000 characters. */
  description?: string;
  /** The ids of up to six pictures that the caller has uploaded, in the order to show them in. */
  pictures?: Array<string>;
  /** The address of the product's page at its shop. */
  shopLink?: string;
}

/** What a batch would take if it were made now, and what it would leave. */
export interface NextBatch {
  /** The requests that it would take, oldest first. With the refunds, they are at most 200. */
  payouts: Array<Payout>;
  /** The owed refunds that it would take after those, oldest first. */
  refunds: Array<Refund>;
  /** The sum of these payouts and refunds. */
  total: Money;
  /** Stands for exactly these payouts and refunds. Send it when making the batch. */
  selection: string;
  /** How many more are due, for later batches. */
  laterCount: number;
  /** Up to 100 of what is held back: the oldest requests, and then refunds. */
  withheld: Array<NextBatchWithheld>;
}

/** A request or a refund that no batch takes for now. */
export interface NextBatchWithheld {
  /** Why it is held back, in the reader's language. */
  reason: string;
  /** The id of the waiting bank line that may have paid it already, if that is the reason. */
  line?: string;
  /** The request that is held back. Either this or `refund` is present. */
  payout?: Payout;
  /** The owed refund that is held back. Either this or `payout` is present. */
  refund?: Refund;
}

/** A link that makes whoever uses it a plain member of an organisation. It lasts 14 days. */
export interface OrganisationInvitation {
  /** The id of the invitation. */
  id: string;
  /** The organisation that it leads into. */
  organisation: OrganisationLabel;
  /** The owner who made it. */
  inviter: Person;
  /** How many more people can join by it. */
  usesLeft: number;
  /** When it stops working. */
  expiresAt: string;
  /** Whether someone without an account must wait for an operator to let them in. */
  needsAdmission: boolean;
  /** The address that it was sent to, if any. Whoever holds the link can use it. */
  email?: string;
  /**
   * Its address, with the token as `invitation`. Only in the reply that makes it, and absent if the server has
   * mailed it.
   */
  link?: string;
}

/** What an invitation shows to whoever opens it. */
export interface OrganisationOffer {
  /** The organisation that it leads into. */
  organisation: OrganisationLabel;
  /** Whether the caller is in the organisation already. */
  hasJoined: boolean;
  /** Whether someone without an account must ask to join, instead of signing up. */
  needsAdmission: boolean;
  /** The address that it was sent to, if any. Whoever holds the link can use it. */
  email?: string;
  /** The owner who made it. Absent for a caller who is in the organisation already. */
  inviter?: Person;
}

/** A mail or an SMS, as a sandbox keeps it. */
export interface OutboxMessage {
  /** The e-mail address or phone number that it was for. */
  to: string;
  /** Its subject line. */
  subject: string;
  /** Its whole text, with any link or code. */
  text: string;
  /** When it was sent. */
  sentAt: string;
}

/** What a person and their family owe, and how to pay it. */
export interface OwnDues {
  /** The person's name in the register. */
  name: string;
  /** What they and their family are asked for, and have paid. */
  charges: Array<Charge>;
  /** How to pay the whole family's open dues. Absent unless that is more than their own. */
  familyTransfer?: BankTransfer;
  /** How to pay their own open dues. Absent if they owe nothing. */
  transfer?: BankTransfer;
}

/** A one-time code that is shown instead of being sent, for pairing a device or activating an app. */
export interface PairingCode {
  /** Its six digits. */
  code: string;
  /** When it stops working: after an hour for a pairing, and ten minutes for an app. */
  expiresAt: string;
}

/** What WebAuthn needs. Bytes are in base64url. */
export interface PasskeyChallenge {
  /** What the passkey is to sign. It works once, within ten minutes. */
  challenge: string;
  /** The relying party's id: this server's host name. */
  relyingParty: string;
  /** For a member, who may use the challenge to add a passkey: the user's id for WebAuthn. Absent for a guest. */
  userHandle?: string;
}

/** Money on its way to a bank account. It is held from the request until a statement shows that it left. */
export interface Payout {
  /** The id of the payout. */
  id: string;
  /**
   * Where it stands. It is `cancelled` if its requester stopped it, and `rejected` if an operator did.
   * - `batched`: In a batch for the bank. Only an operator can stop it now.
   * - `returned`: It left, and all of it came back.
   */
  state: "requested" | "batched" | "paid" | "cancelled" | "rejected" | "returned";
  /** What is sent. */
  amount: Money;
  /** What has come back after it was paid. */
  returned: Money;
  /** The account that it goes to. */
  iban: string;
  /** The name of that account's holder. */
  name: string;
  /** Whether its request named a supplier, instead of going to a saved account. */
  isToSupplier: boolean;
  /** What it is for. A campaign's page shows this once it is paid. */
  purpose: string;
  /** Its own reference. Quoted to the bank, it lets the statement settle the payout. */
  reference: string;
  /** When it was asked for. */
  createdAt: string;
  /** Whether it is a request that no batch takes for now. The staff's list of the next batch says why. */
  isWithheld: boolean;
  /** The id of its batch, once it is in one. */
  batch?: string;
  /** For staff: the operator who made its batch. Absent in lists. */
  batchMaker?: Person;
  /**
   * The day on which an operator chose to send it themselves. No batch takes it then, and its member cannot cancel
   * it.
   */
  byHandOn?: string;
  /** For staff: the name of the category of a payout of the club's. Absent in lists. */
  category?: string;
  /** The id of the expense claim that it pays, if it pays one. */
  claim?: string;
  /** The invoice's number or reference, which is passed on to the payee, if one was given. */
  invoiceReference?: string;
  /** For staff: the id of the bank line that settled it. Absent in lists. */
  line?: string;
  /** Why an operator rejected it. */
  note?: string;
  /** The organisation whose money it is. Absent for a member's own. */
  organisation?: OrganisationLabel;
  /** The bank's booking date, once it is paid. */
  paidOn?: string;
  /** The campaign that pays. Without one, the wallet of its organisation or its requester does. */
  pot?: PotLabel;
  /** The id of its receipt, if it has one. */
  receipt?: string;
  /** The id of the owed refund that it pays, if it pays one. */
  refund?: string;
  /** The member who asked for it. Absent for a refund. */
  requester?: Person;
  /** The other owners who agreed to it under a joint rule, if any did. */
  signers?: Array<Person>;
  /**
   * The day on which it was rejected or cancelled, if the bank may have had it by then. Its money stays held until
   * a statement shows no such payment.
   */
  stoppedOn?: string;
  /**
   * The end of its two-day wait, while that lasts. A request waits if it goes to a new account, and no device or
   * grid card of two days' age approved it.
   */
  waitsUntil?: string;
}

/** Payouts that go to the bank together. */
export interface PayoutBatch {
  /** The id of the batch of payouts. */
  id: string;
  /**
   * How it gets to the bank, and how far that is. It does not change when its payouts are settled.
   * - `file`: For an operator to download, and upload to the bank.
   * - `sending`: On its way to Fio.
   * - `sent`: Fio has it, and waits for a person to confirm it there.
   * - `refused`: Fio took none of it.
   * - `unknown`: Fio's answer was lost. An operator must look whether it arrived.
   */
  state: "file" | "sending" | "sent" | "refused" | "unknown";
  /** Its message id at the bank. */
  reference: string;
  /** How many payouts it has. */
  count: number;
  /** The sum of its payouts. */
  total: Money;
  /** The sum of its payouts that are neither settled nor rejected yet. */
  outstanding: Money;
  /** When it was made. */
  createdAt: string;
  /** When its file was first downloaded. */
  downloadedAt?: string;
  /**
   * The formats that its file can have, while it is a file with something outstanding. The first is the one for
   * this account's bank.
   * - `fio`: Fio banka's own XML.
   */
  formats?: Array<"pain.001.001.09" | "pain.001.001.03" | "fio">;
  /** Whether its file can be downloaded now: the first time, and once for each copy that is asked for. */
  mayDownload?: boolean;
  /** What Fio said about it, such as why it was refused. */
  note?: string;
}

/** What a member list would do, or did. */
export interface PeopleImport {
  /** How many people are new to the register. */
  added: number;
  /** How many known people it changes. */
  updated: number;
  /** How many known people it leaves as they are. */
  unchanged: number;
  /** The titles of the columns that were not read. */
  ignoredColumns: Array<string>;
  /** For a preview: the first 200 rows, updates first. Otherwise it is empty. */
  rows: Array<ImportedContact>;
  /** For a preview: the id that confirms it, within a day. */
  id?: string;
}

/** An uploaded picture. It is dropped after a day unless a pot or a profile uses it. */
export interface Picture {
  /** The id of the picture. */
  id: string;
}

/**
 * A postal address. Banks need both parties' for a payment to or from a country outside the EEA, such as
 * Switzerland.
 */
export interface PostalAddress {
  /** The street with the house number, in at most 70 characters. */
  street: string;
  /** The postcode, in at most 16 characters. */
  postalCode: string;
  /** The town, in at most 35 characters. */
  town: string;
  /** The country, as two letters of ISO 3166. That of the bank account, unless given. */
  country?: string;
}

/** Something that collects money: a campaign or a wish. */
export interface Pot {
  /** The id of the campaign or wish. */
  id: string;
  /**
   * Whether it is a campaign or a wish.
   * - `wish`: Always all or nothing. Once fulfilled, its money goes to the wallet of the person it is for.
   */
  kind: "campaign" | "wish";
  /** Its headline. */
  title: string;
  /** Its text, in Markdown unless `isPlainText`. It may be empty. */
  description: string;
  /** The ids of up to six pictures, in the order to show them in. */
  pictures: Array<string>;
  /** The member who made it, or to whom it was handed over. */
  owner: Person;
  /** What it aims to raise. An ordinary campaign stays open beyond it. */
  goal: Money;
  /** All gifts, less refunds. Pledges count only once they are paid. */
  raised: Money;
  /** How many different people gave. */
  givers: number;
  /**
   * Whether it is open, and if not how it ended. It is `closed` by its owner, a takedown or an ordinary campaign's
   * deadline.
   * - `fulfilled`: An all-or-nothing pot that reached its goal.
   * - `unfulfilled`: An all-or-nothing pot that ran out of time. Its gifts are refunded.
   */
  state: "open" | "fulfilled" | "unfulfilled" | "closed";
  /** Whether every gift is refunded unless it reaches its goal. Always true for a wish. */
  allOrNothing: boolean;
  /**
   * Who can open it, besides its owner and the holders of its share link.
   * - `link`: In no list, but open to anyone who has its address.
   * - `friends`: The owner's friends, or for a surprise those of the people that it is for.
   * - `chosen`: Some of the owner's friends.
   */
  visibility: "public" | "link" | "friends" | "chosen";
  /** When it was made. */
  createdAt: string;
  /** Whether it is open, and its deadline has not passed. */
  takesGifts: boolean;
  /** Whether the caller has bookmarked it. */
  isBookmarked: boolean;
  /** Whether an operator took it down. It is then seen only by its owner and the staff. */
  isTakenDown: boolean;
  /** Whether it is a surprise that has not been revealed. */
  isSecret: boolean;
  /** True while it is past its deadline, and its verdict waits for a bank statement. Absent in lists. */
  awaitsStatement?: boolean;
  /** For the owner, with the visibility `chosen`: the friends who may see it. Absent in lists. */
  chosenFriends?: Array<Person>;
  /** When it stops taking gifts. Absent if it has none. */
  deadline?: string;
  /** True where the visibility `friends` means those of the people that it is for, and not its owner's. */
  isForTheirFriends?: boolean;
  /** True for an old description that is plain text, and not Markdown, until it is changed. */
  isPlainText?: boolean;
  /** For a wish: a wish list that holds it, and that the caller can open. Absent in lists. */
  list?: WishListLabel;
  /** True if the caller may edit it and spend from it. Absent in lists. */
  mayManage?: boolean;
  /**
   * Whether the caller can say that they will bring this wish. Absent for a campaign, an ended wish, and the
   * people that it is for.
   */
  mayReserve?: boolean;
  /** The organisation whose campaign it is, if any. `owner` is then one of its owners. */
  organisation?: OrganisationLabel;
  /** Transfers that were promised in the last 14 days and have not arrived. In lists, only a wish has this. */
  pledged?: Money;
  /** Who brings this wish themselves. Never shown to the people that it is for. */
  reservation?: Reservation;
  /** When a surprise reveals itself, if it has such a date. */
  revealAt?: string;
  /** For whoever may manage it: an address that opens it for anyone. Absent in lists. */
  shareLink?: string;
  /** The address of the product's page at its shop, if one was given. */
  shopLink?: string;
  /** The person that a surprise is for. Absent for any other pot. */
  surpriseFor?: Person;
  /** The second person that a surprise is for. Its money goes to the first. */
  surprisePartner?: Person;
  /** For the maker of a secret surprise: a warning that it is for someone who sees the books. Absent in lists. */
  warning?: string;
}

/** What a member wrote under a campaign or wish. Whoever sees the pot reads it. */
export interface PotComment {
  /** The id of the comment. */
  id: string;
  /** The member who wrote it. */
  author: Person;
  /** What they wrote, as plain text with its line breaks. */
  text: string;
  /** When it was posted. */
  createdAt: string;
}

/** A campaign that waits for its new owner's consent. */
export interface PotOffer {
  /** The campaign on offer. */
  pot: PotLabel;
  /** The name of the member or organisation that it is offered to. */
  receiver: string;
  /** What it holds, which moves with it. */
  balance: Money;
  /** Whether the caller is the receiver, or one of its owners. */
  mayAccept: boolean;
  /** When the offer ends, 14 days after it was made. */
  expiresAt: string;
  /** The owner who offered it. Absent once their account is deleted. */
  giver?: Person;
}

/** What happened to one pot's money in a period. */
export interface PotPeriod {
  /** The campaign or wish. */
  pot: PotLabel;
  /** What it held before the first day. */
  opening: Money;
  /** What was given to it. */
  gifts: Money;
  /** What went back to givers, with what a bank or a card's issuer took back. */
  refunds: Money;
  /** What was paid out, or handed over to a wallet. */
  spent: Money;
  /** What it held at the end of the last day. */
  closing: Money;
}

/** Figures about a pot's gifts, all after refunds. */
export interface PotStatistics {
  /** The sum of all gifts. */
  raised: Money;
  /** How many different people gave. */
  givers: number;
  /** How many gifts count. */
  gifts: number;
  /** The mean gift, rounded to a minor unit. */
  average: Money;
  /** The largest gift. */
  largest: Money;
  /** What had been raised by each day on which that changed, oldest first. */
  history: Array<PotStatisticsDailyTotal>;
  /** For the owner and the staff: the money that is in the pot now. */
  balance?: Money;
  /**
   * For the owner and the staff: what is set aside for payouts and card payments, and is no part of `balance`.
   * Absent while that is nothing.
   */
  held?: Money;
  /** What has been paid out of it. Absent while that is nothing. */
  spent?: Money;
}

/** One point of a pot's progress. */
export interface PotStatisticsDailyTotal {
  /** A day on which the sum changed. */
  day: string;
  /** What had been raised by the end of that day. */
  raised: Money;
}

/** News from a pot's owner. */
export interface PotUpdate {
  /** The id of the update. */
  id: string;
  /** What it says, in Markdown unless `isPlainText`. */
  text: string;
  /** When it was posted. */
  createdAt: string;
  /** True for an old update whose text is plain, and not Markdown. */
  isPlainText?: boolean;
  /** The ids of up to six pictures, in the order to show them in. */
  pictures?: Array<string>;
  /** For a thank-you to the givers: who thanks them. Absent for any other update. */
  thanker?: Person;
}

/** Something to wish for, from a shop's feed, a shop's page or a public wish. */
export interface Product {
  /** Its name, to use as a wish's title. */
  title: string;
  /** What its source says about it. It may be empty. */
  description: string;
  /** The addresses of its pictures, to pass to `POST /v1/picture-imports`. For a wish they are this server's own. */
  pictureLinks: Array<string>;
  /** The id by which it can be read again. Absent for one that was read from a page. */
  id?: string;
  /** Something that the member should check, in their language. */
  note?: string;
  /** What it costs. Absent when that is unknown or in another currency. */
  price?: Money;
  /** The address of its page at its shop, if that is known. */
  shopLink?: string;
}

/** What others see of a member. */
export interface Profile {
  /** The id of the member, which stays the same when their username changes. */
  id: string;
  /** The unique name by which operations and addresses name them. They can change it. */
  username: string;
  /** The name that they chose to be shown by. It need not be unique. */
  name: string;
  /** What they wrote about themselves. It may be empty. */
  bio: string;
  /**
   * The whole currency units that they gave openly to public pots, less those raised for them in public pots. It
   * is 0 where karma is turned off.
   */
  karma: number;
  /** When they signed up. */
  createdAt: string;
  /** Their newest 12 open campaigns and wishes that the caller could find in a list. */
  activePots: Array<Pot>;
  /** The last ten pots that they started or openly gave to, newest first. */
  activity: Array<Activity>;
  /** The day and month of their birth. Absent for a guest, and if they gave none. */
  birthday?: Birthday;
  /** The id of their profile picture. Absent if they have none. */
  photo?: string;
  /**
   * How the caller stands to them. Absent for a guest and for oneself.
   *
   * How the caller stands to another member.
   * - `requested`: The caller has asked, and waits for an answer.
   * - `asking`: The other has asked.
   * - `blocked`: The caller has blocked the other. Being blocked is never shown.
   */
  relation?: "stranger" | "requested" | "asking" | "friend" | "blocked";
}

/** How a member's risky steps are approved. */
export interface Protection {
  /** The member's paired devices, at most ten. */
  devices: Array<Device>;
  /**
   * How a payment would be approved now, the strongest way first.
   * - `signIn`: The password again, or a new sign-in. This does not protect against a stolen password.
   */
  methods: Array<"device" | "grid" | "sms" | "email" | "signIn">;
  /**
   * The steps that need this member's approval, exemptions aside.
   * - `refund`: Refunding a gift, or ending a pot so that its money goes back.
   * - `cards`: Issuing, activating or assigning a card, or loosening a control.
   * - `organisation`: Changing an organisation's owners, admins or joint rule, agreeing to another owner's step,
   * or handing a campaign over.
   */
  steps: Array<"transfer" | "payout" | "walletGift" | "refund" | "password" | "bankAccount" | "email" | "phone" | "devices" | "trustedPayees" | "signIn" | "cards" | "organisation">;
  /** Whether the operator lets only members with a paired device move money. */
  isDeviceDemanded: boolean;
  /** Whether the operator lets payments to trusted payees, and small ones, pass without approval. */
  hasExemptions: boolean;
  /** The payees that the member trusts, at most 200. */
  trustedPayees: Array<TrustedPayee>;
  /** While approvals are blocked after too many wrong codes: when that ends. */
  blockedUntil?: string;
  /** When their grid card was made. Absent if they have none. */
  gridCardPrintedAt?: string;
}

/** An outside service that money comes in by. */
export interface Provider {
  /** Which one it is: Fio banka, Stripe or the Bitcoin node. */
  name: "fio" | "stripe" | "bitcoin";
  /** Whether the server was started with it. If not, the other fields are absent. */
  isSetUp: boolean;
  /** For Stripe, once it has answered: its balances beside those of the books. */
  balances?: Array<ProviderBalance>;
  /** When the last poll that it answered began. */
  checkedAt?: string;
  /** Why the last poll failed. Absent if it did not. */
  error?: string;
  /** For Stripe: the refunds that it holds back for lack of funds, if any. */
  heldRefunds?: Money;
  /** With `heldRefunds`: what must be added to the balance at Stripe for all of them to go. */
  topUp?: Money;
  /** For Stripe: the newest 50 transactions that are not booked, since they are in another currency. */
  unbooked?: Array<ProviderTransaction>;
}

/** What a provider says that it holds, beside what the books have there. */
export interface ProviderBalance {
  /**
   * Which of its balances this is.
   * - `payments`: What gifts are paid into.
   * - `issuing`: What cards spend from.
   */
  kind: "payments" | "issuing";
  /** What the provider says that it holds. */
  reported: Money;
  /** What the books have there. */
  booked: Money;
  /** What the books have and the provider does not, for a known reason, such as a payout of the last days. */
  underWay: Money;
  /** When the provider reported it. */
  checkedAt: string;
  /** What is reported or under way, less what is booked. Absent if they agree, and while news is being booked. */
  difference?: Money;
  /**
   * With a difference: older payouts and top-ups that no bank line was assigned for, and older lines, of the type
   * `bankLine`, that the provider has no transfer for. The newest 50.
   */
  overdue?: Array<ProviderTransaction>;
}

/** A sign-in that has begun, and goes on at its provider. */
export interface ProviderRedirect {
  /** Where to send the person. They come back to `/sign-in/return` with `code` and `state`. */
  link: string;
  /** Keep it on the device that started, and send it to finish the sign-in within ten minutes. */
  secret: string;
}

/** A change of the balance at a provider. */
export interface ProviderTransaction {
  /** The provider's own id for it. */
  id: string;
  /** The provider's word for its kind. */
  type: string;
  /** What it changed the balance by, after fees. Below zero when money leaves. */
  amount: Money;
  /** When it was made. */
  createdAt: string;
}

/** A browser or phone that gets pushes, for as long as the sign-in that added it lasts. */
export interface PushDevice {
  /** The id of the push device. */
  id: string;
  /** What carries its pushes: Web Push, Apple's APNs or Firebase Cloud Messaging. */
  service: "webPush" | "apns" | "fcm";
  /** When it was added. */
  createdAt: string;
}

/** A rate that members have in the register. */
export interface RateInUse {
  /** The rate, as the register spells it. */
  name: string;
  /** How many members have it. */
  members: number;
}

/** An invoice or a till receipt. It is dropped after a day unless something uses it. */
export interface Receipt {
  /** The id of the uploaded receipt. */
  id: string;
}

/** What the club prints on its receipts. */
export interface ReceiptWording {
  /** The club's legal details, such as its registration and tax numbers. Absent if none are set. */
  legalDetails?: string;
  /** Who signs for the club. Absent if nobody is set. */
  signer?: string;
  /** The club's own wording. Absent if none is set. */
  text?: string;
}

/** How far a year's receipts are. */
export interface ReceiptYear {
  /** The calendar year of the donations. */
  year: number;
  /** How many donations are on no receipt yet. */
  open: number;
  /** What those donations add up to. */
  openTotal: Money;
  /** How many of the open donations have no known giver, and so can get no receipt. */
  nameless: number;
  /** How many valid receipts the year has. */
  issued: number;
  /** How many valid receipts were not mailed, and are to be printed. */
  unmailed: number;
  /** While receipts are being made: how many givers are done. */
  done?: number;
  /** While receipts are being made: how many givers there are. */
  total?: number;
}

/** What opens the backups that have left the server. */
export interface RecoveryKey {
  /** The key, which is also the password of each ZIP file. It is never shown again. */
  key: string;
}

/** Money on its way back to someone who has no wallet. */
export interface Refund {
  /** The id of the owed refund. */
  id: string;
  /** What is owed. */
  amount: Money;
  /** Quoted in the transfer back, it lets the next statement settle the refund. */
  reference: string;
  /** When it came to be owed. */
  createdAt: string;
  /** Whether it goes out with the next batch of payouts. Otherwise its giver must claim it. */
  isPayable: boolean;
  /**
   * The account that it goes to: the one that its giver named, or else the one that the money came from, where the
   * bank named it.
   */
  account?: string;
  /** The name of whoever is owed it, where that is known. */
  name?: string;
  /** The campaign or wish that the money was meant for, if any. */
  pot?: PotLabel;
  /**
   * The end of the two-day wait for the account that its member named, while that lasts. Making its claim link
   * then drops that account.
   */
  waitsUntil?: string;
}

/** A refund that waits for its giver to name a bank account. */
export interface RefundClaim {
  /** The id of the owed refund. */
  id: string;
  /**
   * It is `waiting` until an account is named, and `settled` once nothing is owed any more.
   * - `claimed`: It has an account, and goes out with the next batch.
   */
  state: "waiting" | "claimed" | "settled";
  /** What goes back to the giver. */
  amount: Money;
}

/** Somebody's complaint about a pot, waiting for an operator. */
export interface Report {
  /** The id of the report. */
  id: string;
  /** The campaign or wish that was reported, or that the reported comment is under. */
  pot: PotLabel;
  /** What the reporter wrote. */
  reason: string;
  /** When it was sent. */
  createdAt: string;
  /** The comment that was reported. Absent if the report is about the pot itself. */
  comment?: PotComment;
  /** The member who reported it. Absent for a guest, and once their account is deleted. */
  reporter?: Person;
}

/** What one place held at both ends of a period. */
export interface ReportBalance {
  /** The name of the account, or of another place such as the cash box. */
  name: string;
  /** What it held before the first day. */
  opening: Money;
  /** What it held at the end of the last day. */
  closing: Money;
  /** For a bank account: its id. */
  account?: string;
}

/** One entry behind a figure of the report. */
export interface ReportEntry {
  /** The day on which the money moved. */
  day: string;
  /** What it moved. Above zero where it adds to the club's money. */
  amount: Money;
  /** The name of its heading. */
  heading: string;
  /** Whether it undoes an earlier entry. */
  isReversal: boolean;
  /** When it was entered in the books, which may be long after its day. */
  writtenAt: string;
  /** The id of the card payment behind it, if there is one. */
  cardPayment?: string;
  /** The id of the bank line behind it, if there is one. */
  line?: string;
  /** The id of the payout behind it, if there is one. */
  payout?: string;
  /** What it was, in words, such as a payout's payee and purpose. */
  text?: string;
}

/** What came in or went out under one heading. */
export interface ReportLine {
  /** The id of a category or of a campaign of the club's, or a fixed word such as `fees`. */
  category: string;
  /** The heading in words. */
  name: string;
  /** Its net amount in the period. */
  amount: Money;
  /** Whether it is one of the club's campaigns. */
  isCampaign: boolean;
  /**
   * The category's budget for the year in which the period starts. Absent without one, or for a period of over a
   * year.
   */
  budget?: Money;
  /** Its amount in the same days of the year before. Absent if it had none, or for a period of over a year. */
  lastYear?: Money;
}

/** The club's income and spending in one calendar month of a period. */
export interface ReportMonth {
  /** The first of that month, even if the period starts later. */
  firstDay: string;
  /** What came in, less its refunds. */
  income: Money;
  /** What went out, less its refunds. */
  spending: Money;
}

/** Someone's word that they will bring a wish themselves. */
export interface Reservation {
  /** Whether the member who reads it made it. */
  isOwn: boolean;
  /** For a guest: the secret that takes it back. Only in the reply that makes it. */
  key?: string;
  /** Who brings it. Absent if a guest gave no name, and for a guest who reads it without the share link. */
  name?: string;
}

/** What is still open after the data was restored from a backup. */
export interface Restore {
  /** When the backup was restored. */
  at: string;
  /** The last day of which the backup knows anything. */
  backupDay: string;
  /** Whether payouts and refunds wait for statements from `backupDay` through the day of the restore. */
  holdsPayments: boolean;
  /** Whether an operator has yet to confirm who is on the staff. */
  awaitsStaffCheck: boolean;
}

/** Assigns each line that it matches, unless a reference, another rule or somebody's dues fit too. */
export interface Rule {
  /** The id of the rule. */
  id: string;
  /** Which lines it takes. */
  match: RuleMatch;
  /** Where it assigns them. */
  destination: Destination;
  /** How many waiting lines it took. Only in the reply that makes it. */
  assigned?: number;
  /** The destination in words, such as a pot's title or a person's name. Absent where its kind says it all. */
  label?: string;
}

/** What a bank line must have. All that is given must hold, and one of `text`, `name` and `account` is needed. */
export interface RuleMatch {
  /** The other party's account. */
  account?: string;
  /**
   * `credit` is money in, and `debit` money out. Unless given: `debit` for a category of spending and for fees,
   * and `credit` for anything else.
   */
  direction?: "credit" | "debit";
  /** Part of the other party's name, compared in the same way as a text. */
  name?: string;
  /** Part of the line's text, in at most 140 characters. Case, accents and punctuation do not count. */
  text?: string;
}

/** What a rule would match, if it were made. */
export interface RulePreview {
  /** How many lines it matches, among all that wait and the latest 5,000 that are assigned. */
  count: number;
  /** How many of the matching lines it would assign now. */
  waiting: number;
  /** The first 30 of the matching lines, those that wait first. */
  lines: Array<BankLine>;
}

/** A sandbox's time. */
export interface SandboxClock {
  /** The time after the move. */
  now: string;
}

/** The bank account that a member's or an organisation's own payouts go to. */
export interface SavedAccount {
  /** The holder's address, if one was given. */
  address?: PostalAddress;
  /** The name of its holder. Absent while none is saved. */
  holder?: string;
  /** The account. Absent while none is saved. */
  iban?: string;
}

/** An outside service that an operator can set up in the back office. It never holds a secret. */
export interface ServiceConnection {
  /** Which one it is: the mail server, Stripe or Fio banka. */
  service: "mail" | "stripe" | "fio";
  /**
   * Whether it is in use. Auditors get none of the other fields.
   * - `setOnServer`: The server was started with it, and that wins over anything stored.
   * - `waiting`: A new Stripe account waits two days, unless a device or grid card older than that approved it.
   * - `paused`: A backup was restored. It is not used until an operator connects it again.
   * - `lost`: The server's secret key was replaced, so its secrets must be entered again.
   */
  state: "off" | "connected" | "setOnServer" | "waiting" | "paused" | "lost";
  /** For Fio: the account that the token reads. */
  bankAccount?: string;
  /** When it was last set up. */
  changedAt?: string;
  /** The operator who did that. */
  changedBy?: Person;
  /** The fields of its operation that the server was started with. What is sent for them has no effect. */
  fieldsSetOnServer?: Array<string>;
  /** For mail: the server. */
  mail?: MailConnection;
  /** For Stripe: the account. */
  stripe?: StripeConnection;
  /** When the state `waiting` ends. */
  waitsUntil?: string;
}

/** One sign-in of a member. It ends after 90 days without use. */
export interface Session {
  /** The id of the sign-in. */
  id: string;
  /** Whether it is the sign-in that made this call. */
  isCurrent: boolean;
  /** The `User-Agent` of the client that signed in. */
  userAgent: string;
  /** The IP address that it signed in from. */
  address: string;
  /** When the member signed in. */
  createdAt: string;
  /** When it was last used, to within about an hour. */
  lastUsedAt: string;
}

/** What an operator can change. */
export interface Settings {
  /** The site's name, which is the club's too. */
  name: string;
  /** Whether anyone may sign up, or only someone with an invitation. */
  signUp: "invitation" | "open";
  /** The fewest characters that a new password may have. */
  minimumPasswordLength: number;
  /** The main account, which payers are shown and payouts leave from. */
  bankAccount: BankAccount;
}

/** What a share link opens: one pot, or one list. */
export interface Shared {
  /** The wish list. Absent if the link is a pot's. */
  list?: WishList;
  /** The campaign or wish. Absent if the link is a list's. */
  pot?: Pot;
}

/** A shop's list of products, fetched again each day. */
export interface ShopFeed {
  /** The id of the shop feed. */
  id: string;
  /** The address that it is fetched from. */
  link: string;
  /** Whether it is being fetched and read just now. */
  isRefreshing: boolean;
  /** How much of the present refresh is done, from 0 to 100. */
  percentDone: number;
  /** How many products its last whole refresh read. */
  products: number;
  /** Why the last refresh failed. The products from before it stay. */
  error?: string;
  /** When it was last read to its end. Absent until then. */
  refreshedAt?: string;
}

/** An outside service that people can sign in with. */
export interface SignInProvider {
  /** What a sign-in names it by: `openid` or `facebook`. */
  id: string;
  /** The name to show on its button. */
  name: string;
}

/** A new sign-in. The token is shown once; send it as `Authorization: Bearer TOKEN`. */
export interface SignedIn {
  /** The bearer token of this sign-in. It ends after 90 days without use, or sooner by the approval policy. */
  token: string;
  /** The account that is now signed in. */
  user: Member;
}

/** What a site says about those who run it. */
export interface SiteDetails {
  /** The legal holder of the bank account. */
  holder: string;
  /** The operators' names, while no contact is given. Otherwise it is empty. */
  operators: Array<string>;
  /** The site's colour, such as `#14593f`. Pages darken or lighten it until text can be read. */
  accent?: string;
  /** The club's postal address, with its line breaks. It is printed on letters and receipts. */
  address?: string;
  /** The contact's e-mail address. */
  contactEmail?: string;
  /** Whom to contact about the site. */
  contactName?: string;
  /** The contact's phone number, as it was typed. */
  contactPhone?: string;
  /** The text of the home page, in Markdown. */
  homeText?: string;
  /** The legal notice, in Markdown. */
  legalNotice?: string;
  /** The privacy text, in Markdown. */
  privacyText?: string;
  /** The features that the operator has turned off. */
  turnedOff?: Array<"wishes" | "karma" | "cards">;
}

/** Where some of a campaign's money went. */
export interface Spending {
  /** What left the campaign, less what came back. */
  amount: Money;
  /** The day on which the money moved. */
  day: string;
  /** Whether a card paid it. The purpose is then the card's label. */
  isByCard?: boolean;
  /** The supplier, if it may be named in public. A member's own account never is. */
  payee?: string;
  /** What it was for. Absent for money that an operator sent by hand. */
  purpose?: string;
}

/** An uploaded bank statement, and what booking it would do or did. */
export interface StatementImport {
  /** The id of the uploaded statement. */
  id: string;
  /**
   * How far it has got. Nothing is booked until it is confirmed.
   * - `unclear`: It is not booked until the question in its `table` is answered, or its `questions` are accepted.
   * - `preview`: Waiting to be confirmed. It is dropped after a week.
   * - `failed`: It could not be read, or was booked or undone only in part. Its `warnings` say why.
   */
  state: "unclear" | "preview" | "booking" | "booked" | "undoing" | "undone" | "failed";
  /** How many lines it has, with those that are booked already. */
  lineCount: number;
  /** How many of its lines booking has dealt with so far. */
  linesDone: number;
  /** Its lines, counted and summed by what becomes of them. */
  tallies: Array<StatementImportTally>;
  /** The first 200 lines, new ones first. Empty in a list of statements. */
  lines: Array<StatementImportLine>;
  /** What to know about it, such as lines that were left out, in the caller's language. */
  warnings: Array<string>;
  /** When it was uploaded. */
  createdAt: string;
  /** The id of the club's account that it is booked to. */
  account?: string;
  /** Until it is confirmed: what its text was read in, unless that is Unicode. */
  encoding?: string;
  /** The name that it was uploaded under, if it had one. */
  fileName?: string;
  /** True if its file can be downloaded. */
  hasFile?: boolean;
  /** The ids of the club's other accounts that its file has statements of. Absent if there are none. */
  otherAccounts?: Array<string>;
  /** What speaks against booking it. Confirming it then takes `anyway`. */
  questions?: Array<string>;
  /** For CSV, Excel and other tables: how it was read. Absent once it is confirmed, and in a list of statements. */
  table?: TableOutline;
}

/** One line of a statement, and what becomes of it. */
export interface StatementImportLine {
  /** The bank's booking date. */
  day: string;
  /** What came in. Below zero when money left the account. */
  amount: Money;
  /** The payment's message, as the statement has it. It may be empty. */
  text: string;
  /**
   * What booking does with it.
   *
   * What becomes of a line.
   * - `gift`: Its reference names a pledge or a pot.
   * - `refundPayment`: It pays a refund that was owed.
   * - `payout`: It settles a payout, or a batch of them.
   * - `providerPayout`: Stripe paid out to the bank account.
   * - `returned`: It is for a pot that takes no more gifts, and goes back.
   * - `doubtful`: It may be a line that was booked before, so it waits outside the books for an operator.
   * - `paidTwice`: It seems to pay what was paid or stopped already, and waits like an unmatched line.
   * - `dues`: Its reference is that of a person with open dues.
   * - `move`: It moves money between the club's accounts.
   * - `rule`: A rule assigns it.
   */
  verdict: "gift" | "topUp" | "refundPayment" | "payout" | "payoutReturned" | "providerPayout" | "returned" | "unmatched" | "doubtful" | "alreadyBooked" | "beforeStartDate" | "paidTwice" | "dues" | "move" | "rule";
  /** Where it goes, in words, such as a pot's title. Absent where that is not known. */
  destination?: string;
  /** The other party's name, where the bank gives it. */
  name?: string;
}

/** The lines of a statement that share a verdict. */
export interface StatementImportTally {
  /**
   * What becomes of these lines.
   *
   * What becomes of a line.
   * - `gift`: Its reference names a pledge or a pot.
   * - `refundPayment`: It pays a refund that was owed.
   * - `payout`: It settles a payout, or a batch of them.
   * - `providerPayout`: Stripe paid out to the bank account.
   * - `returned`: It is for a pot that takes no more gifts, and goes back.
   * - `doubtful`: It may be a line that was booked before, so it waits outside the books for an operator.
   * - `paidTwice`: It seems to pay what was paid or stopped already, and waits like an unmatched line.
   * - `dues`: Its reference is that of a person with open dues.
   * - `move`: It moves money between the club's accounts.
   * - `rule`: A rule assigns it.
   */
  verdict: "gift" | "topUp" | "refundPayment" | "payout" | "payoutReturned" | "providerPayout" | "returned" | "unmatched" | "doubtful" | "alreadyBooked" | "beforeStartDate" | "paidTwice" | "dues" | "move" | "rule";
  /** How many they are. */
  count: number;
  /** Their money in, less their money out. */
  total: Money;
}

/** The Stripe account that was set up in the back office. */
export interface StripeConnection {
  /** Stripe's id for the account. */
  account: string;
  /** False for a test key. */
  isLive: boolean;
  /** Whether there is a signing secret for Stripe Issuing, so that cards are made and decided here. */
  issuesCards: boolean;
  /** The terms that holders of its cards accept, if not Stripe's own. */
  cardTermsLink?: string;
  /** What givers may add to cover Stripe's fee. */
  fee?: CardFee;
  /** The endpoint to add at Stripe. Absent once its signing secret is known. */
  missingWebhook?: StripeConnectionEndpoint;
  /** What its owner calls it. Absent if the key may not read that. */
  name?: string;
  /** For apps that take Apple Pay, and to show cards' numbers. */
  publishableKey?: string;
}

/** A webhook's endpoint, as Stripe's Dashboard asks for it. */
export interface StripeConnectionEndpoint {
  /** Where Stripe is to post. */
  url: string;
  /** The types of event to post there. */
  events: Array<string>;
}

/** The answer to Stripe's authorization request. */
export interface StripeIssuingReply {
  /** Whether the payment may go ahead. */
  approved: boolean;
}

/** A likely place for a bank line's money. */
export interface Suggestion {
  /** The place, as an assignment takes it. */
  destination: Destination;
  /** What in the line points there. */
  reason: "reference" | "similarReference" | "sameAmount" | "sameSender" | "title" | "name" | "rule" | "move";
  /** For a pledge or gift: its amount. For a person: the dues that they still owe. */
  amount?: Money;
  /** For a pledge or gift: when it was made. */
  createdAt?: string;
  /** True if nothing else fits. */
  isSure?: boolean;
  /** The destination in words, such as a pot's title or a person's name. Absent where its kind says it all. */
  label?: string;
}

/** A payee other than one's own saved account. */
export interface Supplier {
  /** The account holder's name, in at most 70 characters. */
  name: string;
  /** An IBAN or a Czech account number. Euros go only to countries of SEPA. */
  account: string;
  /** The holder's address. It is needed for a payment to or from a country outside the EEA. */
  address?: PostalAddress;
  /** True lets the campaign's page name it, as it may a business. */
  isPublic?: boolean;
}

/** How to read a bank's export. What is left out is worked out from the file. */
export interface TableLayout {
  /** For a table of whole numbers: whether 2500 means 25.00. */
  amountsAreInCents?: boolean;
  /** The words of the status column whose rows the bank has booked. */
  bookedStatuses?: Array<string>;
  /**
   * What each column holds, from the left.
   * - `amount`: Signed, or beside a `direction`.
   * - `credit`: Money in, and money out, where each has a column of its own.
   * - `debit`: Money in, and money out, where each has a column of its own.
   * - `direction`: A word such as "debit" that says which way the amount went.
   * - `id`: The bank's id for the payment.
   * - `name`: The other party, whichever way the money went.
   * - `account`: The other party, whichever way the money went.
   * - `bankCode`: The other party, whichever way the money went.
   */
  columns?: Array<"ignored" | "date" | "amount" | "credit" | "debit" | "direction" | "currency" | "balance" | "fee" | "status" | "id" | "name" | "account" | "bankCode" | "payer" | "payerAccount" | "payee" | "payeeAccount" | "ownAccount" | "text" | "variableSymbol">;
  /** The order of day, month and year. It counts only where the file allows more than one reading. */
  dateOrder?: "dayFirst" | "monthFirst" | "yearFirst";
  /** The mark before the decimals. It counts only where the file allows more than one reading. */
  decimalMark?: "point" | "comma";
  /** A name that iconv knows, such as `ISO-8859-2`. It counts for any text that is not Unicode, a table or not. */
  encoding?: string;
  /** Whether the fee column's money was taken on top of the amounts. */
  feesAreSeparate?: boolean;
  /** Whether money out is written above zero, as on many card statements. */
  spendingIsPositive?: boolean;
  /** The words of the status column whose rows are to be left out, such as pending ones. */
  unbookedStatuses?: Array<string>;
}

/** A table's columns, and how they were read. */
export interface TableOutline {
  /** The file's columns, from the left. */
  columns: Array<TableOutlineColumn>;
  /** How the file was read, as far as that is settled. */
  layout: TableLayout;
  /** For a question about dates: the orders that fit. */
  dateOrders?: Array<"dayFirst" | "monthFirst" | "yearFirst">;
  /** What is ambiguous, in the caller's language. It must be answered with a layout before the statement is booked. */
  question?: string;
  /** For a question about a status: the word that it is about. */
  status?: string;
  /**
   * Which part of the layout answers the question. Absent without a question.
   *
   * The part of the layout that answers a question.
   */
  topic?: "columns" | "dateOrder" | "decimalMark" | "signs" | "scale" | "fees" | "status";
}

/** One column of a table, as the file has it. */
export interface TableOutlineColumn {
  /** Its header. Empty in a file with no header. */
  title: string;
  /** A few of its cells, as they are written. */
  examples: Array<string>;
}

/** Money sent from one wallet to another. */
export interface Transfer {
  /** The id of the transfer. */
  id: string;
  /** What was moved. */
  amount: Money;
  /** When the money moved. */
  createdAt: string;
  /** What the sender wrote, if anything. */
  description?: string;
  /** The sender. Absent once their account is deleted. */
  from?: Person;
  /** The recipient. Absent once their account is deleted. */
  to?: Person;
}

/** What a transfer would do. */
export interface TransferOverview {
  /** The member who would get it. */
  to: Person;
  /** What would be moved. */
  amount: Money;
  /** What the caller could still spend from their wallet afterwards. */
  balanceAfter: Money;
  /** The description, as it would be stored. */
  description?: string;
}

/** Someone who is paid without approval, where the operator allows exemptions. */
export interface TrustedPayee {
  /** The id of the entry in the caller's list of trusted payees. */
  id: string;
  /** A bank account that is trusted with payouts. Absent for a member. */
  iban?: string;
  /** A member who is trusted with transfers, and gifts to their own pots. Absent for a bank account. */
  member?: Person;
}

/** What a badge on the inbox shows. */
export interface UnreadCount {
  /** How many notifications are unread. Counting stops at 100. */
  unread: number;
}

/** The outcome of checking the books against their journal. */
export interface Verification {
  /** Whether every check passed. */
  holds: boolean;
  /** How many accounts the ledger has. */
  accounts: number;
  /** How many entries the journal has. */
  entries: number;
  /** What is wrong, with at most 20 examples of each kind. */
  faults: Array<string>;
}

/** An all-or-nothing pot that is past its deadline, and waits for the bank's word on its last days. */
export interface WaitingVerdict {
  /** The campaign or wish that waits. */
  pot: PotLabel;
  /** The day of its deadline, in the installation's time zone. */
  lastDay: string;
  /** What it waits for, in the reader's language. */
  reason: string;
  /** What it has to reach. Absent for a pot that the reader may not see. */
  goal?: Money;
  /** What it has raised so far. Absent for a pot that the reader may not see. */
  raised?: Money;
}

/** The money of one member or organisation. */
export interface Wallet {
  /** What can be spent. Below zero it is a debt, as after the bank took a payment back. */
  balance: Money;
  /** How to add money by bank transfer. */
  topUp: BankTransfer;
  /** What is set aside for payouts and card payments, and is no part of `balance`. Absent while that is nothing. */
  held?: Money;
}

/** One change of a wallet's or a pot's balance. */
export interface WalletEntry {
  /**
   * What kind of movement it is.
   *
   * Why money moved between two accounts of the ledger.
   * - `bankLine`: A line of the bank statement, before it is assigned.
   * - `wish`: A fulfilled wish's money, on its way to the wallet of the person it is for, or back.
   * - `withdrawal`: Money that left the bank account on behalf of a wallet or pot.
   * - `bankReversal`: A payment that the bank took back.
   * - `chargeback`: A payment by card or in bitcoin that was taken back, or given back after that.
   * - `fee`: What a provider charged, or a giver added to cover it.
   * - `assetMove`: Money that changed its place or form, such as when Stripe pays out or bitcoin is sold.
   * - `gain`: The difference between what bitcoin was booked at and what it was sold for.
   * - `ownBusiness`: A bank line that concerns only the club: its money, fees or cash.
   * - `deposit`: From a member's wallet into their organisation's.
   * - `cardRemainder`: What a card brought or took after its campaign had ended, passed on to the wallet of its
   * owner.
   * - `correction`: The undoing of an earlier entry.
   */
  reason: "openingBalance" | "bankLine" | "gift" | "refund" | "refundPayment" | "topUp" | "wish" | "withdrawal" | "bankReversal" | "transfer" | "payout" | "payoutReturned" | "chargeback" | "fee" | "assetMove" | "gain" | "ownBusiness" | "deposit" | "cardPayment" | "cardRefund" | "cardRemainder" | "correction";
  /** What came in. Below zero when money left. */
  amount: Money;
  /** The balance after it, in the order of days, with any money that is held. */
  balance: Money;
  /** When it was entered in the books. */
  at: string;
  /** When the money moved: for a transfer by bank, the bank's day. */
  day?: string;
  /**
   * The name of the giver, the payee, the merchant or the other side of a transfer. An anonymous giver is not
   * named.
   */
  party?: string;
  /** The campaign or wish that the money came from or went to, if any. */
  pot?: PotLabel;
  /** A transfer's description, a payout's purpose or a card's label. */
  text?: string;
}

/** An address to which the server posts events, signed as Standard Webhooks. */
export interface Webhook {
  /** The webhook's id. */
  id: string;
  /** Where events are posted. */
  url: string;
  /**
   * The kinds that it is sent.
   * - `gift.paid`: A gift has arrived and counts.
   * - `gift.refunded`: Some or all of a gift went back to its giver, or was taken back by their bank.
   * - `gift.amended`: What a paid gift is worth, or its day, has changed: by a refund, or because its booking was
   * undone.
   * - `pot.created`: It was made, or has become public.
   * - `pot.ended`: It reached its all-or-nothing goal, ran out of time, or was closed.
   * - `pot.removed`: It was deleted, taken down or made private. No event tells of its gifts or their refunds
   * after that.
   * - `payout.paid`: A payout or a refund has left the bank account.
   * - `payout.failed`: It was rejected, or the bank returned it.
   * - `webhook.test`: Sent to one webhook when an operator asks. It cannot be subscribed to, and is not listed.
   */
  events: Array<"gift.paid" | "gift.refunded" | "gift.amended" | "pot.created" | "pot.ended" | "pot.removed" | "update.posted" | "payout.paid" | "payout.failed" | "member.joined" | "webhook.test">;
  /**
   * Whether events reach it.
   * - `failing`: Its last try failed.
   * - `paused`: Its owner is no longer an operator or had their access reset, or a backup was restored. Events
   * wait until an operator resumes it.
   * - `needsSecret`: The server's secret key was replaced. Events wait until it gets a new secret.
   */
  state: "active" | "failing" | "paused" | "needsSecret";
  /** When it was made. */
  createdAt: string;
  /** The operator who made it, or last resumed it. Absent once they have left. */
  owner?: Person;
  /** What deliveries are signed with. Only the reply that makes or replaces it has it. */
  secret?: string;
}

/** One event on its way to one webhook. */
export interface WebhookDelivery {
  /** The event that it carries. */
  event: string;
  /**
   * The event's kind.
   *
   * The kinds of event that other software is told of.
   * - `gift.paid`: A gift has arrived and counts.
   * - `gift.refunded`: Some or all of a gift went back to its giver, or was taken back by their bank.
   * - `gift.amended`: What a paid gift is worth, or its day, has changed: by a refund, or because its booking was
   * undone.
   * - `pot.created`: It was made, or has become public.
   * - `pot.ended`: It reached its all-or-nothing goal, ran out of time, or was closed.
   * - `pot.removed`: It was deleted, taken down or made private. No event tells of its gifts or their refunds
   * after that.
   * - `payout.paid`: A payout or a refund has left the bank account.
   * - `payout.failed`: It was rejected, or the bank returned it.
   * - `webhook.test`: Sent to one webhook when an operator asks. It cannot be subscribed to, and is not listed.
   */
  type: "gift.paid" | "gift.refunded" | "gift.amended" | "pot.created" | "pot.ended" | "pot.removed" | "update.posted" | "payout.paid" | "payout.failed" | "member.joined" | "webhook.test";
  /** When the event happened. */
  timestamp: string;
  /**
   * How far it has got.
   * - `waiting`: It has yet to be tried, or will be tried again.
   * - `delivered`: The receiver answered with a 2xx status.
   * - `failed`: It failed for a week. It can still be resent.
   */
  state: "waiting" | "delivered" | "failed";
  /** How often it was tried since it was queued or resent. */
  attempts: number;
  /** The event's amount, if it has one. */
  amount?: Money;
  /** Why the last try got no answer, in English. */
  error?: string;
  /** When it was last tried. Absent before the first try. */
  lastAttemptAt?: string;
  /** While it waits: when it is due. */
  nextAttemptAt?: string;
  /** The HTTP status of the last answer, if one came. */
  status?: number;
}

/** Something that has happened. It is the body of a webhook's delivery, and an item of the list of events. */
export interface WebhookEvent {
  /** Also the header `webhook-id`, the same in each try. As a `cursor`, it lists the events after this one. */
  id: string;
  /**
   * What has happened.
   *
   * The kinds of event that other software is told of.
   * - `gift.paid`: A gift has arrived and counts.
   * - `gift.refunded`: Some or all of a gift went back to its giver, or was taken back by their bank.
   * - `gift.amended`: What a paid gift is worth, or its day, has changed: by a refund, or because its booking was
   * undone.
   * - `pot.created`: It was made, or has become public.
   * - `pot.ended`: It reached its all-or-nothing goal, ran out of time, or was closed.
   * - `pot.removed`: It was deleted, taken down or made private. No event tells of its gifts or their refunds
   * after that.
   * - `payout.paid`: A payout or a refund has left the bank account.
   * - `payout.failed`: It was rejected, or the bank returned it.
   * - `webhook.test`: Sent to one webhook when an operator asks. It cannot be subscribed to, and is not listed.
   */
  type: "gift.paid" | "gift.refunded" | "gift.amended" | "pot.created" | "pot.ended" | "pot.removed" | "update.posted" | "payout.paid" | "payout.failed" | "member.joined" | "webhook.test";
  /** When it happened. */
  timestamp: string;
  /** What it happened to. */
  data: WebhookEventSubject;
}

/** What an event is about. The pot, gift and update are as a guest sees them when the event is sent or listed. */
export interface WebhookEventSubject {
  /** Of the gift, pot, update, payout, member or webhook that the event's type names. */
  id: string;
  /** What was paid, refunded or returned; for `pot.ended`, what was raised. */
  amount?: Money;
  /** For the events of a gift, while `pot` is present. */
  gift?: Gift;
  /** For `member.joined`, unless they have left since. */
  member?: Person;
  /** The pot that it concerns. Absent once that is removed or no longer public. */
  pot?: Pot;
  /** For `update.posted`, while `pot` is present and the update stands. */
  update?: PotUpdate;
}

/** Wishes for one occasion, under one link. */
export interface WishList {
  /** The id of the wish list. */
  id: string;
  /** Its headline. */
  title: string;
  /** The member who made it. */
  owner: Person;
  /** Those of its wishes that the caller may see, in the order of adding. */
  wishes: Array<Pot>;
  /** The date of the occasion, if it has one. */
  day?: string;
  /** A friend whose list it is too. */
  partner?: Person;
  /** For its owner and partner: an address that opens it and its wishes for anyone. */
  shareLink?: string;
}

/** A wish list as it appears in a list, or beside one of its wishes. */
export interface WishListLabel {
  /** The id of the wish list. */
  id: string;
  /** Its headline. */
  title: string;
  /** The date of the occasion, if it has one. */
  day?: string;
}

/** A member's own summary of what they gave in a year. It is not one of the club's numbered donation receipts. */
export interface YearlyReceipt {
  /** The calendar year, in the installation's time zone. */
  year: number;
  /** The member's name. */
  giver: string;
  /** The legal holder of the account that took the money. */
  issuer: string;
  /** All of the year's gifts, less refunds. */
  total: Money;
  /** How many gifts were paid in the year, without those refunded in full. */
  count: number;
  /** Those gifts, oldest first. */
  gifts: Array<Gift>;
}
