// Written by scripts/generate_javascript.py. Do not edit.

import type { CallOptions } from "./index.js";

/** Pass `next` as `cursor` until it is missing. */
export interface Page<Item> {
  items: Item[];
  next?: string;
}

export interface Services {
  login: LoginService;
  cardInfo: CardInfoService;
  control: ControlService;
  alert: AlertService;
  virtualCard: VirtualCardService;
  company: CompanyService;
}

/** Activation, signing in and approvals. */
export interface LoginService {
  /** Activate an app with its one-time code, and set its PIN. It may need approval. */
  activateUser(fields: ActivateAppInput, options?: CallOptions): Promise<Done>;
  /** In an app's sign-in: change its PIN. */
  changePwd(fields: ChangePINInput, options?: CallOptions): Promise<Done>;
  /** Read one's own account. */
  checkSession(fields?: Record<string, never>, options?: CallOptions): Promise<Member>;
  /** Accept with a one-time code, the grid card or the password. */
  confirmApproval(fields: ConfirmApprovalInput, options?: CallOptions): Promise<Approval>;
  /** Accept or decline with a paired device's signature. */
  decideApproval(fields: DecideApprovalInput, options?: CallOptions): Promise<Approval>;
  /** In an app's sign-in: get a token that stands in for its PIN. */
  enableFingerprint(fields?: Record<string, never>, options?: CallOptions): Promise<FingerprintToken>;
  /** Read one's approval, or wait for its outcome. */
  getApproval(fields: GetApprovalInput, options?: CallOptions): Promise<Approval>;
  /** Read a pairing that this sign-in started. The id `latest` names the last one. */
  getPairing(fields: GetPairingInput, options?: CallOptions): Promise<Pairing>;
  /** Ask whether a pairing token still works, without using it. */
  getPairingOffer(fields: GetPairingOfferInput, options?: CallOptions): Promise<PairingOffer>;
  /** List one's paired devices. */
  listDevices(fields?: Record<string, never>, options?: CallOptions): Promise<Page<Device>>;
  /** List one's pending approvals, oldest first, or wait for one. */
  listPendingApprovals(fields?: ListPendingApprovalsInput, options?: CallOptions): Promise<Page<Approval>>;
  /** Sign in with an app's PIN. */
  login(fields: SignInWithPINInput, options?: CallOptions): Promise<Done>;
  /** Sign in with an app's fingerprint token. */
  loginFingerprint(fields: SignInWithFingerprintInput, options?: CallOptions): Promise<Done>;
  /** Sign out. */
  logout(fields?: Record<string, never>, options?: CallOptions): Promise<Done>;
  /** Pair a device with a pairing's token, by its P-256 key or as a passkey. */
  pairDevice(fields: PairDeviceInput, options?: CallOptions): Promise<Device>;
  /** Have a six-digit code sent that activates an app. The answer is the same for an unknown address. */
  registerUser(fields: RequestAppCodeInput, options?: CallOptions): Promise<Done>;
  /** Notify the devices again, or have a new code sent. */
  remindOfApproval(fields: RemindOfApprovalInput, options?: CallOptions): Promise<Approval>;
  /** Revoke a device. It may need approval. */
  removeDevice(fields: RemoveDeviceInput, options?: CallOptions): Promise<Done>;
  /** Ask anew for an approval that expired, once and within a day. */
  renewApproval(fields: RenewApprovalInput, options?: CallOptions): Promise<Approval>;
  /** Get a new token, which voids the last one. */
  renewPairing(fields: RenewPairingInput, options?: CallOptions): Promise<Pairing>;
  /** Accept the terms, and have a six-digit code sent. It may need approval. */
  startPairing(fields: StartPairingInput, options?: CallOptions): Promise<Pairing>;
  /** Enter the one-time code, and get the token for the device. */
  validatePairing(fields: ValidatePairingInput, options?: CallOptions): Promise<Pairing>;
  /** Decline one's pending approval without a signature. */
  withdrawApproval(fields: WithdrawApprovalInput, options?: CallOptions): Promise<Approval>;
}

/** Personal cards and their payments. */
export interface CardInfoService {
  /** Register a card, or ask for a virtual one. It may need approval. */
  createCard(fields: CreateCardInput, options?: CallOptions): Promise<Card>;
  /** Read a card, its controls and what is left of its limits. */
  getCard(fields: GetCardInput, options?: CallOptions): Promise<Card>;
  /** Sum payments by day and category, for the last 30 days unless told otherwise. */
  getCardStatistics(fields?: GetCardStatisticsInput, options?: CallOptions): Promise<CardStatistics>;
  /** List the payments of a card, a group, an organisation or oneself, newest first. */
  listCardAuthorizations(fields?: ListCardAuthorizationsInput, options?: CallOptions): Promise<Page<CardAuthorization>>;
  /** List the cards that one holds, or those that one may see in an organisation. */
  listCards(fields?: ListCardsInput, options?: CallOptions): Promise<Page<Card>>;
  /** Remove a card for good. Its payments stay. */
  removeCard(fields: RemoveCardInput, options?: CallOptions): Promise<Done>;
  /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
  setCardState(fields: SetCardStateInput, options?: CallOptions): Promise<Card>;
}

/** A card's controls. */
export interface ControlService {
  /** Read a card, its controls and what is left of its limits. */
  getCard(fields: GetCardInput, options?: CallOptions): Promise<Card>;
  /** Change some of the caller's own controls on a card, or replace all. It may need approval. */
  setCardControls(fields: SetCardControlsInput, options?: CallOptions): Promise<Card>;
  /** Try controls on past payments. Nothing is changed. */
  tryCardControls(fields: TryCardControlsInput, options?: CallOptions): Promise<ControlsTrial>;
}

/** Alerts and notifications. */
export interface AlertService {
  /** Read one's alerts for a card, a group or an organisation. */
  getCardAlerts(fields?: GetCardAlertsInput, options?: CallOptions): Promise<CardAlerts>;
  /** List one's notifications, newest first. */
  listNotifications(fields?: ListNotificationsInput, options?: CallOptions): Promise<Page<Notice>>;
  /** Mark a notification as read. */
  readNotification(fields: ReadNotificationInput, options?: CallOptions): Promise<Notice>;
  /** Replace one's alerts for a card, a group or an organisation. */
  setCardAlerts(fields: SetCardAlertsInput, options?: CallOptions): Promise<CardAlerts>;
}

/** Virtual cards. */
export interface VirtualCardService {
  /** Register a card, or ask for a virtual one. It may need approval. */
  createCard(fields: CreateCardInput, options?: CallOptions): Promise<Card>;
  /** Read a card, its controls and what is left of its limits. */
  getCard(fields: GetCardInput, options?: CallOptions): Promise<Card>;
  /** List the cards that one holds, or those that one may see in an organisation. */
  listCards(fields?: ListCardsInput, options?: CallOptions): Promise<Page<Card>>;
  /** Remove a card for good. Its payments stay. */
  removeCard(fields: RemoveCardInput, options?: CallOptions): Promise<Done>;
  /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
  setCardState(fields: SetCardStateInput, options?: CallOptions): Promise<Card>;
}

/** An organisation's cards, groups and roles. */
export interface CompanyService {
  /** Agree to another owner's step. It runs once enough have. It may need approval. */
  agreeToProposal(fields: AgreeToProposalInput, options?: CallOptions): Promise<Proposal>;
  /** Give an organisation's card to a holder and a group. It may need approval. */
  assignCard(fields: AssignCardInput, options?: CallOptions): Promise<Card>;
  /** Register a card, or ask for a virtual one. It may need approval. */
  createCard(fields: CreateCardInput, options?: CallOptions): Promise<Card>;
  /** Make a group. It may need approval. */
  createGroup(fields: CreateGroupInput, options?: CallOptions): Promise<OrganisationGroup>;
  /** Make an organisation, and be its first owner. */
  createOrganisation(fields: CreateOrganisationInput, options?: CallOptions): Promise<Organisation>;
  /** Delete a group that has no cards. */
  deleteGroup(fields: DeleteGroupInput, options?: CallOptions): Promise<Done>;
  /** Read a card, its controls and what is left of its limits. */
  getCard(fields: GetCardInput, options?: CallOptions): Promise<Card>;
  /** Read one's alerts for a card, a group or an organisation. */
  getCardAlerts(fields?: GetCardAlertsInput, options?: CallOptions): Promise<CardAlerts>;
  /** Sum payments by day and category, for the last 30 days unless told otherwise. */
  getCardStatistics(fields?: GetCardStatisticsInput, options?: CallOptions): Promise<CardStatistics>;
  /** Read an organisation's members and groups, as its member or the staff. */
  getOrganisation(fields: GetOrganisationInput, options?: CallOptions): Promise<Organisation>;
  /** Read the layers on all of an organisation's cards, or on a group's. */
  getOrganisationControls(fields: GetOrganisationControlsInput, options?: CallOptions): Promise<Page<CardLayer>>;
  /** Invite a member into an organisation. */
  inviteToOrganisation(fields: InviteToOrganisationInput, options?: CallOptions): Promise<Organisation>;
  /** Accept an organisation's invitation. */
  joinOrganisation(fields: JoinOrganisationInput, options?: CallOptions): Promise<Organisation>;
  /** List the payments of a card, a group, an organisation or oneself, newest first. */
  listCardAuthorizations(fields?: ListCardAuthorizationsInput, options?: CallOptions): Promise<Page<CardAuthorization>>;
  /** List the cards that one holds, or those that one may see in an organisation. */
  listCards(fields?: ListCardsInput, options?: CallOptions): Promise<Page<Card>>;
  /** List one's notifications, newest first. */
  listNotifications(fields?: ListNotificationsInput, options?: CallOptions): Promise<Page<Notice>>;
  /** List the organisations that one is in, or invited to. */
  listOrganisations(fields?: Record<string, never>, options?: CallOptions): Promise<Page<Organisation>>;
  /** List what waits for other owners, oldest first. */
  listProposals(fields: ListProposalsInput, options?: CallOptions): Promise<Page<Proposal>>;
  /** Mark a notification as read. */
  readNotification(fields: ReadNotificationInput, options?: CallOptions): Promise<Notice>;
  /** End an owner's step that is waiting. */
  rejectProposal(fields: RejectProposalInput, options?: CallOptions): Promise<Proposal>;
  /** Remove a card for good. Its payments stay. */
  removeCard(fields: RemoveCardInput, options?: CallOptions): Promise<Done>;
  /** Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need approval. */
  removeFromOrganisation(fields: RemoveFromOrganisationInput, options?: CallOptions): Promise<Done>;
  /** Let each owner act alone. It may need approval. */
  removeJointRule(fields: RemoveJointRuleInput, options?: CallOptions): Promise<Organisation>;
  /** Replace one's alerts for a card, a group or an organisation. */
  setCardAlerts(fields: SetCardAlertsInput, options?: CallOptions): Promise<CardAlerts>;
  /** Change some of the caller's own controls on a card, or replace all. It may need approval. */
  setCardControls(fields: SetCardControlsInput, options?: CallOptions): Promise<Card>;
  /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
  setCardState(fields: SetCardStateInput, options?: CallOptions): Promise<Card>;
  /** Set when other owners must agree. It may need approval. */
  setJointRule(fields: SetJointRuleInput, options?: CallOptions): Promise<Organisation>;
  /** Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval. */
  setOrganisationControls(fields: SetOrganisationControlsInput, options?: CallOptions): Promise<Page<CardLayer>>;
  /** Make a member an owner, or an owner a plain member. It may need approval. */
  setOrganisationOwner(fields: SetOrganisationOwnerInput, options?: CallOptions): Promise<Organisation>;
  /** Try controls on past payments. Nothing is changed. */
  tryCardControls(fields: TryCardControlsInput, options?: CallOptions): Promise<ControlsTrial>;
  /** Set a group's name and admin. It may need approval. */
  updateGroup(fields: UpdateGroupInput, options?: CallOptions): Promise<OrganisationGroup>;
}

export interface ActivateAppInput {
  user: string;
  otp: string;
  pin: string;
  pinAgain: string;
  name?: string;
}

export interface AgreeToProposalInput {
  id: string;
}

export interface AssignCardInput {
  id: string;
  holder: string;
  group?: string;
}

export interface ChangePINInput {
  pin: string;
  newPIN: string;
  pinAgain: string;
}

export interface ConfirmApprovalInput {
  id: string;
  method: "device" | "grid" | "sms" | "email" | "signIn";
  code?: string;
  key?: string;
}

export interface CreateCardInput {
  label: string;
  funding: CardFunding;
  brand?: string;
  country?: string;
  group?: string;
  holder?: string;
  issuer?: "sandbox" | "webhook" | "stripe";
  last4?: string;
  organisation?: string;
  timeZone?: string;
  token?: string;
  virtual?: CardVirtual;
}

export interface CreateGroupInput {
  id: string;
  name: string;
  admin?: string;
}

export interface CreateOrganisationInput {
  name: string;
  country?: string;
  timeZone?: string;
}

export interface DecideApprovalInput {
  id: string;
  device: string;
  decision: "accept" | "decline";
  signature: string;
  authenticatorData?: string;
  clientDataJSON?: string;
}

export interface DeleteGroupInput {
  id: string;
}

export interface GetApprovalInput {
  id: string;
  wait?: number;
  key?: string;
  sentWith?: string;
}

export interface GetCardInput {
  id: string;
}

export interface GetCardAlertsInput {
  card?: string;
  group?: string;
  organisation?: string;
}

export interface GetCardStatisticsInput {
  card?: string;
  group?: string;
  organisation?: string;
  from?: string;
  through?: string;
  state?: "pending" | "settled" | "declined" | "released" | "refund";
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
}

export interface GetOrganisationInput {
  id: string;
}

export interface GetOrganisationControlsInput {
  id: string;
  group?: string;
}

export interface GetPairingInput {
  id: string;
  wait?: number;
  key?: string;
}

export interface GetPairingOfferInput {
  token: string;
}

export interface InviteToOrganisationInput {
  id: string;
  username: string;
}

export interface JoinOrganisationInput {
  id: string;
}

export interface ListCardAuthorizationsInput {
  card?: string;
  group?: string;
  organisation?: string;
  from?: string;
  through?: string;
  state?: "pending" | "settled" | "declined" | "released" | "refund";
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
  limit?: number;
  cursor?: string;
}

export interface ListCardsInput {
  organisation?: string;
  group?: string;
  limit?: number;
  cursor?: string;
  issuer?: "sandbox" | "webhook" | "stripe";
}

export interface ListNotificationsInput {
  limit?: number;
  cursor?: string;
}

export interface ListPendingApprovalsInput {
  after?: string;
  wait?: number;
}

export interface ListProposalsInput {
  id: string;
}

export interface PairDeviceInput {
  token: string;
  name: string;
  attestationObject?: string;
  clientDataJSON?: string;
  publicKey?: string;
}

export interface ReadNotificationInput {
  id: string;
}

export interface RejectProposalInput {
  id: string;
}

export interface RemindOfApprovalInput {
  id: string;
  key?: string;
  method?: "device" | "grid" | "sms" | "email" | "signIn";
}

export interface RemoveCardInput {
  id: string;
}

export interface RemoveDeviceInput {
  id: string;
}

export interface RemoveFromOrganisationInput {
  id: string;
  username: string;
}

export interface RemoveJointRuleInput {
  id: string;
}

export interface RenewApprovalInput {
  id: string;
}

export interface RenewPairingInput {
  id: string;
  key?: string;
}

export interface RequestAppCodeInput {
  user: string;
}

export interface SetCardAlertsInput {
  alerts: CardAlerts;
  card?: string;
  group?: string;
  organisation?: string;
}

export interface SetCardControlsInput {
  id: string;
  allowedCategories?: Array<string>;
  allowedCountries?: Array<string>;
  blocked?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  blockedCategories?: Array<string>;
  blockedCountries?: Array<string>;
  controls?: CardControls;
  days?: Array<"monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday">;
  hours?: CardControlsHours;
  isFrozen?: boolean;
  lift?: Array<"isFrozen" | "blocked" | "allowedCategories" | "blockedCategories" | "allowedCountries" | "blockedCountries" | "days" | "hours" | "maximumPayment" | "limits" | "receiptDueDays">;
  limits?: Array<CardControlsLimit>;
  maximumPayment?: Money;
  receiptDueDays?: number;
  role?: "owner" | "groupAdmin" | "holder";
}

export interface SetCardStateInput {
  id: string;
  isActive: boolean;
}

export interface SetJointRuleInput {
  id: string;
  rule: JointRule;
}

export interface SetOrganisationControlsInput {
  id: string;
  controls: CardControls;
  group?: string;
  role?: "owner" | "groupAdmin" | "holder";
}

export interface SetOrganisationOwnerInput {
  id: string;
  username: string;
  isOwner: boolean;
}

export interface SignInWithFingerprintInput {
  user: string;
  token: string;
}

export interface SignInWithPINInput {
  user: string;
  pin: string;
}

export interface StartPairingInput {
  termsAccepted: boolean;
  needsKey?: boolean;
}

export interface TryCardControlsInput {
  controls: CardControls;
  card?: string;
  group?: string;
  organisation?: string;
}

export interface UpdateGroupInput {
  id: string;
  name: string;
  admin?: string;
}

export interface ValidatePairingInput {
  id: string;
  code: string;
}

export interface WithdrawApprovalInput {
  id: string;
  key?: string;
}

export interface Approval {
  id: string;
  state: "pending" | "accepted" | "expired" | "error" | "declined";
  operation: string;
  statement: string;
  risk: "low" | "medium" | "high";
  reasons: Array<string>;
  methods: Array<"device" | "grid" | "sms" | "email" | "signIn">;
  isOwn: boolean;
  createdAt: string;
  expiresAt: string;
  isRenewable: boolean;
  awaitedOwners?: number;
  error?: string;
  errorCode?: "approval_required" | "malformed_request" | "not_signed_in" | "wrong_credentials" | "activation_required" | "user_not_found" | "app_blocked" | "forbidden" | "suspended" | "invitation_required" | "email_unverified" | "device_required" | "not_found" | "method_not_allowed" | "not_set_up" | "already_taken" | "wrong_state" | "pot_ended" | "terms_locked" | "insufficient_funds" | "too_large" | "invalid_input" | "invalid_link" | "unreadable_file" | "unreachable" | "foreign_statement" | "idempotency_key_reused" | "locked_out" | "rate_limited" | "internal_error" | "unavailable";
  gridPositions?: Array<string>;
  key?: string;
  renewedAs?: string;
  result?: unknown;
}

export interface Card {
  id: string;
  label: string;
  state: "requested" | "active" | "inactive" | "removed";
  issuer: "sandbox" | "webhook" | "stripe";
  funding: CardFunding;
  roles: Array<"owner" | "groupAdmin" | "holder">;
  isFrozen: boolean;
  layers: Array<CardLayer>;
  meters: Array<CardMeter>;
  timeZone: string;
  country: string;
  createdAt: string;
  awaits?: "operator" | "cardholder" | "issuer";
  brand?: string;
  group?: OrganisationGroup;
  holder?: Person;
  isMadeHere?: boolean;
  issuerNote?: string;
  last4?: string;
  mayShowNumber?: boolean;
  organisation?: OrganisationLabel;
  overdueReceipt?: string;
  pot?: PotLabel;
  token?: string;
  virtual?: CardVirtual;
}

export interface CardAlerts {
  above?: Money;
  declines?: boolean;
  everyPayment?: boolean;
  kinds?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  nearLimit?: boolean;
}

export interface CardAuthorization {
  id: string;
  card: string;
  cardLabel: string;
  state: "pending" | "settled" | "declined" | "released" | "refund";
  amount: Money;
  held: Money;
  captured: Money;
  refunded: Money;
  merchant: CardAuthorizationMerchant;
  createdAt: string;
  category?: string;
  categoryName?: string;
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
  decline?: CardDecline;
  holder?: Person;
  merchantAmount?: Money;
  note?: string;
  receipt?: "missing" | "added" | "lost";
}

export interface CardAuthorizationMerchant {
  country?: string;
  id?: string;
  mcc?: string;
  name?: string;
}

export interface CardControls {
  allowedCategories?: Array<string>;
  allowedCountries?: Array<string>;
  blocked?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  blockedCategories?: Array<string>;
  blockedCountries?: Array<string>;
  days?: Array<"monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday">;
  hours?: CardControlsHours;
  isFrozen?: boolean;
  limits?: Array<CardControlsLimit>;
  maximumPayment?: Money;
  receiptDueDays?: number;
}

export interface CardControlsHours {
  from: string;
  until: string;
}

export interface CardControlsLimit {
  period: "day" | "week" | "month";
  amount?: Money;
  count?: number;
  scope?: "each" | "together";
}

export interface CardDecline {
  rule: "unknownCard" | "inactive" | "currency" | "ended" | "expired" | "cap" | "usedOnce" | "otherMerchant" | "frozen" | "atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad" | "category" | "country" | "days" | "hours" | "maximumPayment" | "amountLimit" | "countLimit" | "potClosed" | "insufficientFunds" | "receiptOverdue";
  explanation: string;
  period?: "day" | "week" | "month";
  role?: "owner" | "groupAdmin" | "holder";
  scope?: "each" | "together";
  setBy?: Person;
}

export interface CardFunding {
  kind: "linked" | "wallet" | "pot";
  pot?: string;
}

export interface CardLayer {
  scope: "organisation" | "group" | "card";
  role: "owner" | "groupAdmin" | "holder";
  controls: CardControls;
  meters?: Array<CardMeter>;
  notes?: Array<string>;
  setBy?: Person;
}

export interface CardMeter {
  amount?: Money;
  amountLeft?: Money;
  count?: number;
  countLeft?: number;
  layer?: "organisation" | "group" | "card";
  period?: "day" | "week" | "month";
  renewsAt?: string;
  role?: "owner" | "groupAdmin" | "holder";
  scope?: "each" | "together";
}

export interface CardStatistics {
  from: string;
  through: string;
  total: Money;
  days: Array<CardStatisticsDailyTotal>;
  categories: Array<CardStatisticsCategoryTotal>;
}

export interface CardStatisticsCategoryTotal {
  amount: Money;
  category?: "groceries" | "restaurants" | "alcohol" | "fuel" | "transport" | "lodging" | "health" | "clothing" | "electronics" | "sport" | "entertainment" | "gambling" | "cash";
}

export interface CardStatisticsDailyTotal {
  day: string;
  amount: Money;
}

export interface CardVirtual {
  cap: Money;
  expiresAt: string;
  use?: "many" | "once" | "oneMerchant";
}

export interface ControlsTrial {
  payments: number;
  declined: number;
  declinedAmount: Money;
  examples: Array<CardAuthorization>;
}

export interface Device {
  id: string;
  name: string;
  publicKey: string;
  createdAt: string;
  credential?: string;
  token?: string;
}

export interface Done {
}

export interface FingerprintToken {
  token: string;
}

export interface JointRule {
  above: Money;
  otherOwners: number;
}

export interface Member {
  id: string;
  username: string;
  name: string;
  email: string;
  isEmailVerified: boolean;
  bio: string;
  language: string;
  role: "member" | "auditor" | "operator";
  isSuspended: boolean;
  karma: number;
  balance: Money;
  createdAt: string;
  hasPassword: boolean;
  birthday?: string;
  isBalanceHidden?: boolean;
  phone?: string;
  photo?: string;
}

export interface Money {
  minor: number;
  currency: string;
}

export interface Notice {
  id: string;
  kind: "giftReceived" | "pledgeReceived" | "commentReceived" | "potFulfilled" | "potExpired" | "weeklyReminder" | "giftArrived" | "supportedPotFulfilled" | "giftRefunded" | "potUpdate" | "thanked" | "friendRequest" | "friendAccepted" | "birthday" | "surpriseRevealed" | "wishListShared" | "transferReceived" | "payoutPaid" | "payoutFailed" | "giftTakenBack" | "approvalRequested" | "organisationInvitation" | "agreementRequested" | "proposalEnded" | "potOffered" | "ownerReplacement" | "payoutWaits" | "bankAccountChanged" | "accessReset" | "secondFactorAdded" | "cardWaits" | "cardConfirmed" | "cardPayment" | "cardDeclined" | "cardNearLimit" | "claimSubmitted" | "claimAccepted" | "claimAskedBack" | "claimDeclined" | "claimPaid" | "claimFailed" | "cardholderWanted" | "cardAsked" | "statementWaits" | "paidTwice" | "verdictWaits" | "restored" | "joinRequested" | "other";
  text: string;
  path: string;
  isRead: boolean;
  createdAt: string;
  actor?: Person;
  amount?: Money;
  picture?: string;
  pot?: PotLabel;
}

export interface Organisation {
  id: string;
  name: string;
  timeZone: string;
  country: string;
  isOwner: boolean;
  isInvited: boolean;
  members: Array<OrganisationMembership>;
  groups: Array<OrganisationGroup>;
  jointRule?: JointRule;
  replacements?: Array<OwnerReplacement>;
}

export interface OrganisationGroup {
  id: string;
  name: string;
  admin?: Person;
}

export interface OrganisationLabel {
  id: string;
  name: string;
}

export interface OrganisationMembership {
  member: Person;
  isOwner: boolean;
  isInvited: boolean;
}

export interface OwnerReplacement {
  owner: Person;
  successor: Person;
  dueAt: string;
}

export interface Pairing {
  id: string;
  state: "awaitingCode" | "awaitingDevice" | "paired" | "expired";
  isSubscribed: boolean;
  expiresAt: string;
  isRenewable: boolean;
  channel?: "sms" | "email" | "operator";
  deepLink?: string;
  device?: Device;
  key?: string;
  token?: string;
}

export interface PairingOffer {
  member: Person;
}

export interface Person {
  id: string;
  username: string;
  name: string;
  photo?: string;
}

export interface PotLabel {
  id: string;
  recipient?: string;
  title?: string;
}

export interface Proposal {
  id: string;
  organisation: OrganisationLabel;
  statement: string;
  state: "pending" | "accepted" | "expired" | "error" | "declined";
  agreed: Array<Person>;
  awaitedOwners: number;
  mayAgree: boolean;
  expiresAt: string;
  asker?: Person;
  error?: string;
  receipt?: string;
}
