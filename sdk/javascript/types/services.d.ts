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
  /** The member's e-mail address. */
  user: string;
  /** The six-digit activation code. It works once, for ten minutes, and allows five guesses. */
  otp: string;
  /** The PIN that the member chooses for this copy of the app: 4 to 12 digits. */
  pin: string;
  /** The same PIN, typed again. */
  pinAgain: string;
  /** What the member's list of apps calls it, in at most 60 characters. Taken from the `User-Agent` unless given. */
  name?: string;
}

export interface AgreeToProposalInput {
  /** The id of the proposal, which is that of its asker's approval. */
  id: string;
}

export interface AssignCardInput {
  /** The id of the card. */
  id: string;
  /** The username of a member of the organisation. What an earlier holder set on the card goes. */
  holder: string;
  /** The id of its group. Without one, it is in none. What an earlier group's admin set on the card goes. */
  group?: string;
}

export interface ChangePINInput {
  /** The present PIN. The fifth wrong one in a row suspends the instance. */
  pin: string;
  /** The new PIN: 4 to 12 digits. It voids the fingerprint token, and ends the instance's other sign-ins. */
  newPIN: string;
  /** The new PIN, typed again. */
  pinAgain: string;
}

export interface ConfirmApprovalInput {
  /** The id of the approval. */
  id: string;
  /**
   * One of the approval's `methods`, other than `device`.
   *
   * From the strongest method to the weakest: `device`, `grid`, `sms`, `email` and `signIn`.
   * - `signIn`: The password again, or a new sign-in. This does not protect against a stolen password.
   */
  method: "device" | "grid" | "sms" | "email" | "signIn";
  /** The code, the grid card's cells in their order, or the password. A new sign-in needs none. */
  code?: string;
  /** The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result. */
  key?: string;
}

export interface CreateCardInput {
  /**
   * A name for it, of at most 60 characters. A campaign's page gives it as the purpose of what the card pays from
   * there.
   */
  label: string;
  /** Which money it spends. That cannot change later. */
  funding: CardFunding;
  /** Its network, such as Visa, in at most 30 characters. */
  brand?: string;
  /** For a personal card: its home country, as two letters. That of the installation's bank account, unless given. */
  country?: string;
  /** For an organisation's card: the id of the group to put it in. */
  group?: string;
  /** For an organisation's card: the username of the member who holds it. The caller, unless given. */
  holder?: string;
  /**
   * Who issues it. Unless given: `stripe` where Stripe can make it, `sandbox` in a sandbox for a card without a
   * token, and otherwise `webhook`.
   * - `webhook`: Any processor that speaks the signed webhook.
   */
  issuer?: "sandbox" | "webhook" | "stripe";
  /** The last four digits of a card that exists. With these or a token, Stripe is not asked to make one. */
  last4?: string;
  /** The id of an organisation that the caller owns, for a card of its own. Its campaign need not name it. */
  organisation?: string;
  /** For a personal card: the time zone of its days, weeks and months. The installation's, unless given. */
  timeZone?: string;
  /**
   * The issuer's token for a card that exists, in at most 100 characters. Never its number. In a live installation
   * an operator confirms it, or fills it in.
   */
  token?: string;
  /** Makes it a virtual card, with a cap and an expiry. A wallet or a campaign must pay for it. */
  virtual?: CardVirtual;
}

export interface CreateGroupInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The group's name, in at most 70 characters. */
  name: string;
  /** The username of a member of the organisation, to be its admin. Without one, it has none. */
  admin?: string;
}

export interface CreateOrganisationInput {
  /** Its name, in at most 70 characters. */
  name: string;
  /**
   * Its home country, as two letters. That of the installation's bank account, unless given. It cannot change
   * later.
   */
  country?: string;
  /** The time zone of its cards' days, weeks and months. The installation's, unless given. It cannot change later. */
  timeZone?: string;
}

export interface DecideApprovalInput {
  /** The id of the approval. */
  id: string;
  /** The id of the paired device that signed. */
  device: string;
  /** What the member chose. It is the last line of the signed text. */
  decision: "accept" | "decline";
  /**
   * ECDSA on P-256 with SHA-256, over the approval's `statement`, a line feed and the decision. In base64url, as
   * DER or as r and s side by side.
   */
  signature: string;
  /** From a passkey, in base64url. */
  authenticatorData?: string;
  /** From a passkey, in base64url. Its challenge is the SHA-256 of the text that any other device signs. */
  clientDataJSON?: string;
}

export interface DeleteGroupInput {
  /** The id of the group of cards. */
  id: string;
}

export interface GetApprovalInput {
  /** The id of the approval. */
  id: string;
  /** While it is pending, the reply waits up to this many seconds, at most 60. */
  wait?: number;
  /** The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result. */
  key?: string;
  /** If given, it must be the idempotency key that the operation was sent with. */
  sentWith?: string;
}

export interface GetCardInput {
  /** The id of the card. */
  id: string;
}

export interface GetCardAlertsInput {
  /** The id of a card. One of `card`, `group` and `organisation` is needed, and the narrowest counts. */
  card?: string;
  /** The id of a group, for its admin or an owner. */
  group?: string;
  /** The id of an organisation that the caller owns, for all its cards. */
  organisation?: string;
}

export interface GetCardStatisticsInput {
  /** The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds. */
  card?: string;
  /** The id of a group, for those of its cards that the caller may see. */
  group?: string;
  /** The id of an organisation, for those of its cards that the caller may see. */
  organisation?: string;
  /** The first day, in the card's time zone. Unless given, 30 days before `through`, or 29 before today. */
  from?: string;
  /** The last day, in the card's time zone. Today, unless given. */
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

export interface GetOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
}

export interface GetOrganisationControlsInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The id of one of its groups, to get that group's layers too. */
  group?: string;
}

export interface GetPairingInput {
  /** The id of the pairing, or `latest`. */
  id: string;
  /** While it awaits the device, the reply waits up to this many seconds, at most 60. */
  wait?: number;
  /** The pairing's `key`. Without it, the reply has no token. */
  key?: string;
}

export interface GetPairingOfferInput {
  /** The pairing's `token`, which is `payload` in its link. It pairs one device, within five minutes. */
  token: string;
}

export interface InviteToOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The username of the member to invite. They have no rights in it until they accept. */
  username: string;
}

export interface JoinOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
}

export interface ListCardAuthorizationsInput {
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
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListCardsInput {
  /** The id of an organisation, for those of its cards that the caller may see. */
  organisation?: string;
  /** The id of a group, for those of its cards that the caller may see. */
  group?: string;
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
  /**
   * Only cards of this issuer.
   * - `webhook`: Any processor that speaks the signed webhook.
   */
  issuer?: "sandbox" | "webhook" | "stripe";
}

export interface ListNotificationsInput {
  /** How many items to return: 30 unless given, at most 100. */
  limit?: number;
  /** The `next` of the page before. Leave it out for the first page. */
  cursor?: string;
}

export interface ListPendingApprovalsInput {
  /** The id of an approval. Only those that were made later are listed. */
  after?: string;
  /** While there is none, the reply waits up to this many seconds, at most 60. */
  wait?: number;
}

export interface ListProposalsInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
}

export interface PairDeviceInput {
  /** The pairing's `token`, which is `payload` in its link. It pairs one device, within five minutes. */
  token: string;
  /** What the member's list of devices calls it, in at most 60 characters. */
  name: string;
  /** From a new passkey, in base64url. */
  attestationObject?: string;
  /** From a new passkey, in base64url. Its challenge is the token, read as base64url. */
  clientDataJSON?: string;
  /** The device's P-256 key: SubjectPublicKeyInfo in DER, in base64url. It is needed unless a passkey is paired. */
  publicKey?: string;
}

export interface ReadNotificationInput {
  /** The id of the notification. */
  id: string;
}

export interface RejectProposalInput {
  /** The id of the proposal, which is that of its asker's approval. */
  id: string;
}

export interface RemindOfApprovalInput {
  /** The id of the approval. */
  id: string;
  /** The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result. */
  key?: string;
  /**
   * How to remind: `device`, `sms` or `email`. The first of those that the approval offers, unless given.
   *
   * From the strongest method to the weakest: `device`, `grid`, `sms`, `email` and `signIn`.
   * - `signIn`: The password again, or a new sign-in. This does not protect against a stolen password.
   */
  method?: "device" | "grid" | "sms" | "email" | "signIn";
}

export interface RemoveCardInput {
  /** The id of the card. */
  id: string;
}

export interface RemoveDeviceInput {
  /** The id of the paired device. */
  id: string;
}

export interface RemoveFromOrganisationInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The username of the member to remove. One's own leaves, or refuses an invitation. */
  username: string;
}

export interface RemoveJointRuleInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
}

export interface RenewApprovalInput {
  /** The id of the approval that expired. */
  id: string;
}

export interface RenewPairingInput {
  /** The id of the pairing. */
  id: string;
  /** The pairing's `key`, from the reply that started or validated it. Without it, the call is refused. */
  key?: string;
}

export interface RequestAppCodeInput {
  /** The member's e-mail address. */
  user: string;
}

export interface SetCardAlertsInput {
  /** All the alerts that the caller wants there. What is left out is turned off. */
  alerts: CardAlerts;
  /** The id of a card. One of `card`, `group` and `organisation` is needed, and the narrowest counts. */
  card?: string;
  /** The id of a group, for its admin or an owner. */
  group?: string;
  /** The id of an organisation that the caller owns, for all its cards. */
  organisation?: string;
}

export interface SetCardControlsInput {
  /** The id of the card. */
  id: string;
  /** The only kinds of merchant that it may pay: up to 250 codes, ranges or names. */
  allowedCategories?: Array<string>;
  /** The only countries in which it may pay, as two letters each. */
  allowedCountries?: Array<string>;
  /** The kinds of payment to decline. */
  blocked?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  /** The kinds of merchant that it may not pay: up to 250 codes, ranges or names. */
  blockedCategories?: Array<string>;
  /** The countries in which it may not pay, as two letters each. */
  blockedCountries?: Array<string>;
  /**
   * Replaces the whole layer, and cannot be sent with single controls. Without it, each control that is given
   * changes only itself.
   */
  controls?: CardControls;
  /** The only weekdays on which it may pay, in the card's time zone. */
  days?: Array<"monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday">;
  /** The only time of day at which it may pay. */
  hours?: CardControlsHours;
  /** True declines every payment. */
  isFrozen?: boolean;
  /** The controls to remove. One that is given as null, false or an empty list is removed too. */
  lift?: Array<"isFrozen" | "blocked" | "allowedCategories" | "blockedCategories" | "allowedCountries" | "blockedCountries" | "days" | "hours" | "maximumPayment" | "limits" | "receiptDueDays">;
  /** Limits for a day, a week or a month, with at most one amount and one count for each period and scope. */
  limits?: Array<CardControlsLimit>;
  /** The most that one payment may be, with its increments. */
  maximumPayment?: Money;
  /** An organisation's card is declined while a receipt is missing this many days after its payment: 1 to 365. */
  receiptDueDays?: number;
  /**
   * Whose layer to change: the caller's highest role, unless given. An owner may also name `groupAdmin` or
   * `holder`.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role?: "owner" | "groupAdmin" | "holder";
}

export interface SetCardStateInput {
  /** The id of the card. */
  id: string;
  /** False has its payments declined until it is activated again. Activating may need approval. */
  isActive: boolean;
}

export interface SetJointRuleInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The new rule. If there is one already, changing it needs the other owners. */
  rule: JointRule;
}

export interface SetOrganisationControlsInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The whole layer. An empty object removes it, and an unknown field is refused. */
  controls: CardControls;
  /** The id of one of its groups, to set the layer on that group's cards only. */
  group?: string;
  /**
   * Whose layer to set: the caller's highest role, unless given. With a group, an owner may also name
   * `groupAdmin`.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role?: "owner" | "groupAdmin" | "holder";
}

export interface SetOrganisationOwnerInput {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** The username of one of its members. */
  username: string;
  /** True makes them an owner, and false a plain member. The last owner cannot step down. */
  isOwner: boolean;
}

export interface SignInWithFingerprintInput {
  /** The member's e-mail address. */
  user: string;
  /** The fingerprint token that this instance got last. */
  token: string;
}

export interface SignInWithPINInput {
  /** The member's e-mail address. */
  user: string;
  /** This instance's PIN. The fifth wrong one in a row suspends the instance. */
  pin: string;
}

export interface StartPairingInput {
  /** Must be true: the member accepts the terms of approving with a device. */
  termsAccepted: boolean;
  /**
   * True keeps its token from the home-banking routes, which have no key and go by the caller's address and user
   * agent. Set it unless you use those.
   */
  needsKey?: boolean;
}

export interface TryCardControlsInput {
  /** The controls to try. An unknown field is refused. */
  controls: CardControls;
  /** The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds. */
  card?: string;
  /** The id of a group, for those of its cards that the caller may see. */
  group?: string;
  /** The id of an organisation, for those of its cards that the caller may see. */
  organisation?: string;
}

export interface UpdateGroupInput {
  /** The id of the group of cards. */
  id: string;
  /** The group's name, in at most 70 characters. */
  name: string;
  /**
   * The username of its admin, a member of the organisation. Without one, it has none. What an admin has set stays
   * in force.
   */
  admin?: string;
}

export interface ValidatePairingInput {
  /** The id of the pairing. */
  id: string;
  /** The six digits that the member was sent or handed. */
  code: string;
}

export interface WithdrawApprovalInput {
  /** The id of the approval. */
  id: string;
  /** The approval's `key`, if it came with one. It stands in for a sign-in, and shows a secret result. */
  key?: string;
}

/** An operation that has done nothing yet, and runs once if its member approves it within five minutes. */
export interface Approval {
  /** The id of the approval. */
  id: string;
  /**
   * It is `pending` until it is decided and has run. Then `accepted` means that the operation was done.
   * - `error`: It was approved and could no longer run, or its codes were guessed at too often.
   */
  state: "pending" | "accepted" | "expired" | "error" | "declined";
  /** The name of the operation that waits, as in the OpenAPI document. */
  operation: string;
  /** What a device shows and signs: lines of the form `Label: value`, the first with this approval's id. */
  statement: string;
  /** How risky the policy judges it. It is shown and signed, and does not change the methods. */
  risk: "low" | "medium" | "high";
  /** What raised its risk, in the member's language. */
  reasons: Array<string>;
  /**
   * How it can be approved, the strongest first. Empty once the member has nothing left to decide.
   * - `signIn`: The password again, or a new sign-in. This does not protect against a stolen password.
   */
  methods: Array<"device" | "grid" | "sms" | "email" | "signIn">;
  /** Whether this very sign-in asked for it, or the caller sent its `key`. */
  isOwn: boolean;
  /** When the operation was asked for. */
  createdAt: string;
  /** When it expires unless it is decided: after five minutes, or a week if it waits for other owners. */
  expiresAt: string;
  /** Whether it has expired, and the caller can still ask for it anew. */
  isRenewable: boolean;
  /** Once the member's own part is done: how many other owners of their organisation have yet to agree. */
  awaitedOwners?: number;
  /** With the state `error`: why, in the caller's language. */
  error?: string;
  /**
   * With the state `error`: the code of the refusal.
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
  errorCode?: "approval_required" | "malformed_request" | "not_signed_in" | "wrong_credentials" | "activation_required" | "user_not_found" | "app_blocked" | "forbidden" | "suspended" | "invitation_required" | "email_unverified" | "device_required" | "not_found" | "method_not_allowed" | "not_set_up" | "already_taken" | "wrong_state" | "pot_ended" | "terms_locked" | "insufficient_funds" | "too_large" | "invalid_input" | "invalid_link" | "unreadable_file" | "unreachable" | "foreign_statement" | "idempotency_key_reused" | "locked_out" | "rate_limited" | "internal_error" | "unavailable";
  /** The cells of the grid card to answer with, such as `B4`. Absent unless `grid` is among its methods. */
  gridPositions?: Array<string>;
  /**
   * What its asker reads a secret result with, such as a sign-in, a grid card or a link. Only in the reply that
   * makes or renews such an approval.
   */
  key?: string;
  /** The tag of the language that the statement is written in, such as `en` or `pt-BR`. */
  language?: string;
  /** The id of the approval that replaced it, once it was renewed. */
  renewedAs?: string;
  /** Once it is accepted: the operation's output. One that holds a secret is read only with `key`. */
  result?: unknown;
}

/** A payment card, known by its issuer's token. Its number never reaches this server. */
export interface Card {
  /** The id of the card. */
  id: string;
  /** The name that it was given. A campaign's page shows it as the purpose of what the card pays from there. */
  label: string;
  /**
   * Only an `active` card can pay. A `removed` one is gone for good.
   * - `requested`: In a live installation, until an operator has checked it with its issuer.
   */
  state: "requested" | "active" | "inactive" | "removed";
  /**
   * Who asks this server about its payments.
   * - `webhook`: Any processor that speaks the signed webhook.
   */
  issuer: "sandbox" | "webhook" | "stripe";
  /** Which money it spends. */
  funding: CardFunding;
  /** The caller's roles over it, the highest first. */
  roles: Array<"owner" | "groupAdmin" | "holder">;
  /** Whether any layer freezes it. */
  isFrozen: boolean;
  /** The controls that each role has set, the highest role first. A payment must pass all of them. */
  layers: Array<CardLayer>;
  /** How much is left of a virtual card's cap, and of each limit in its layers. */
  meters: Array<CardMeter>;
  /** The time zone in which its days, weeks and months begin. */
  timeZone: string;
  /** Its home country, as two letters. A payment in any other is abroad. */
  country: string;
  /** When it was added. */
  createdAt: string;
  /**
   * While it is `requested`: whom it waits for.
   *
   * What a requested card waits for.
   * - `cardholder`: Its holder has yet to give the details that Stripe needs, or to correct them.
   * - `issuer`: Stripe is making it.
   */
  awaits?: "operator" | "cardholder" | "issuer";
  /** Its network, where that is known. */
  brand?: string;
  /** The organisation's group that it is in, if any. */
  group?: OrganisationGroup;
  /** The member who pays with it. Absent once their account is deleted. */
  holder?: Person;
  /** True if it was made at Stripe from here, or is to be. */
  isMadeHere?: boolean;
  /** Why Stripe has not made or activated it, or declines its holder, in English. */
  issuerNote?: string;
  /** The last four digits of its number, where they are known. */
  last4?: string;
  /** True if the caller holds it, and can ask to see its number. */
  mayShowNumber?: boolean;
  /** The organisation whose card it is. Absent for a personal card. */
  organisation?: OrganisationLabel;
  /** The id of the oldest payment whose missing receipt has the card declined. Absent if there is none. */
  overdueReceipt?: string;
  /** The campaign that pays, if one does. */
  pot?: PotLabel;
  /** The issuer's token that its asker gave. Only in the staff's list of requested cards. */
  token?: string;
  /** The cap, expiry and use of a virtual card. Absent for any other. */
  virtual?: CardVirtual;
}

/**
 * Which payments one member is told of. Each is told of a payment once, whatever else it matches.
 *
 * Until they choose otherwise, a card's holder is told of every payment and decline.
 */
export interface CardAlerts {
  /** Tells of payments above this amount. */
  above?: Money;
  /** True tells of declined payments. */
  declines?: boolean;
  /** True tells of every payment. */
  everyPayment?: boolean;
  /** Tells of payments of these kinds. */
  kinds?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  /** True tells of the payment that takes a limit to four fifths or more. */
  nearLimit?: boolean;
}

/** One payment by card, from its request to its last refund. Amounts are as billed. */
export interface CardAuthorization {
  /** The id of the card payment. */
  id: string;
  /** The id of the card that paid. */
  card: string;
  /** That card's present label. */
  cardLabel: string;
  /**
   * How far it has got. It is `settled` once it is captured and nothing is held.
   * - `pending`: Some of it is held.
   * - `released`: It was reversed or expired, and nothing was paid.
   * - `refund`: Money came back that belongs to no known payment.
   */
  state: "pending" | "settled" | "declined" | "released" | "refund";
  /** What is held and captured. If that is nothing: what was asked for, or refunded. */
  amount: Money;
  /** What is set aside for it, and not captured yet. */
  held: Money;
  /** What the merchant has taken. */
  captured: Money;
  /** What the merchant has given back. */
  refunded: Money;
  /** Where it paid. */
  merchant: CardAuthorizationMerchant;
  /** When the issuer first told of it. */
  createdAt: string;
  /** For the club's money: the id of the category that it is filed under, if any. */
  category?: string;
  /** The name of that category. */
  categoryName?: string;
  /** How the card was used, where the issuer says. */
  channel?: "online" | "inStore" | "contactless" | "atm" | "recurring";
  /** Why its last request was declined, which may have been an increment. Absent if that was approved. */
  decline?: CardDecline;
  /** Who held the card when it paid. Absent once their account is deleted. */
  holder?: Person;
  /** The amount in the merchant's own currency, where the issuer gives it. */
  merchantAmount?: Money;
  /** What its holder or an owner has noted on it. */
  note?: string;
  /** Whether it has a receipt. Absent where it has none and needs none. */
  receipt?: "missing" | "added" | "lost";
}

/** Where a card paid, as far as its issuer says. */
export interface CardAuthorizationMerchant {
  /** Its country, as two letters. */
  country?: string;
  /** The card network's id for the merchant. */
  id?: string;
  /** Its merchant category code: four digits. */
  mcc?: string;
  /** The merchant's name. */
  name?: string;
}

/** What one role allows. What is left out is not restricted. A payment exactly at a limit passes. */
export interface CardControls {
  /** The only kinds of merchant that it may pay: up to 250 codes, ranges or names. */
  allowedCategories?: Array<string>;
  /** The only countries in which it may pay, as two letters each. */
  allowedCountries?: Array<string>;
  /** The kinds of payment to decline. */
  blocked?: Array<"atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad">;
  /** The kinds of merchant that it may not pay: up to 250 codes, ranges or names. */
  blockedCategories?: Array<string>;
  /** The countries in which it may not pay, as two letters each. */
  blockedCountries?: Array<string>;
  /** The only weekdays on which it may pay, in the card's time zone. */
  days?: Array<"monday" | "tuesday" | "wednesday" | "thursday" | "friday" | "saturday" | "sunday">;
  /** The only time of day at which it may pay. */
  hours?: CardControlsHours;
  /** True declines every payment. */
  isFrozen?: boolean;
  /** Limits for a day, a week or a month, with at most one amount and one count for each period and scope. */
  limits?: Array<CardControlsLimit>;
  /** The most that one payment may be, with its increments. */
  maximumPayment?: Money;
  /** An organisation's card is declined while a receipt is missing this many days after its payment: 1 to 365. */
  receiptDueDays?: number;
}

/** A span of each day, in the card's time zone. It may cross midnight. */
export interface CardControlsHours {
  /**
   * The first minute in which the card may pay.
   *
   * What a clock shows, to the minute. It travels as `18:30`.
   */
  from: string;
  /**
   * The first minute in which it no longer may. It must differ from `from`.
   *
   * What a clock shows, to the minute. It travels as `18:30`.
   */
  until: string;
}

/** The most that may be paid in a period: an amount, a number of payments, or both. */
export interface CardControlsLimit {
  /**
   * The period in which payments are counted.
   *
   * Periods follow the calendar in the card's time zone, and a week begins on Monday.
   */
  period: "day" | "week" | "month";
  /** The most that may be held and captured in it. It may be zero. Refunds give nothing back. */
  amount?: Money;
  /** The most payments in it, from 0 to 1,000,000. */
  count?: number;
  /**
   * Whose payments are counted: `each` unless given.
   *
   * A limit on a group or an organisation holds for `each` card on its own, or for all of them `together`.
   */
  scope?: "each" | "together";
}

/** The rule that stopped a payment, and who set it. */
export interface CardDecline {
  /**
   * What stopped it: a control, the card's state, or a lack of money.
   * - `ended`: The payment was already captured, reversed or expired.
   * - `expired`: Of a virtual card.
   * - `cap`: Of a virtual card.
   * - `usedOnce`: Of a virtual card.
   * - `otherMerchant`: Of a virtual card.
   */
  rule: "unknownCard" | "inactive" | "currency" | "ended" | "expired" | "cap" | "usedOnce" | "otherMerchant" | "frozen" | "atm" | "online" | "inStore" | "contactless" | "recurring" | "abroad" | "category" | "country" | "days" | "hours" | "maximumPayment" | "amountLimit" | "countLimit" | "potClosed" | "insufficientFunds" | "receiptOverdue";
  /** The reason and who set it, in the caller's language. */
  explanation: string;
  /**
   * For a limit on the amount or number of payments: its period.
   *
   * Periods follow the calendar in the card's time zone, and a week begins on Monday.
   */
  period?: "day" | "week" | "month";
  /**
   * The highest role that forbids it. Absent where no control stopped it.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role?: "owner" | "groupAdmin" | "holder";
  /**
   * Whose payments were counted, if a limit on a group or an organisation stopped it.
   *
   * A limit on a group or an organisation holds for `each` card on its own, or for all of them `together`.
   */
  scope?: "each" | "together";
  /** The member who set that control. */
  setBy?: Person;
}

/** Which money a card spends. */
export interface CardFunding {
  /**
   * Whether a wallet, a campaign or the holder's own bank pays.
   * - `linked`: A bank's own card, which gets controls and alerts but draws on nothing here.
   * - `wallet`: The holder's wallet, or for an organisation's card the organisation's.
   */
  kind: "linked" | "wallet" | "pot";
  /** With the kind `pot`: the id of the campaign, whose money must be free to spend. */
  pot?: string;
}

/** The controls that one role has set on one card, a group's cards, or all of an organisation's. */
export interface CardLayer {
  /** Whether it is set on one card, a group, or all of an organisation's cards. */
  scope: "organisation" | "group" | "card";
  /**
   * The role whose layer it is, and who can lift it.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role: "owner" | "groupAdmin" | "holder";
  /** What it allows. */
  controls: CardControls;
  /** How much is used of its shared limits. Absent if it has none. */
  meters?: Array<CardMeter>;
  /** What in it has no effect, and why, in the caller's language. Absent if all of it has. */
  notes?: Array<string>;
  /** The member who last changed it. Absent once their account is deleted. */
  setBy?: Person;
}

/** How much of one limit is used. */
export interface CardMeter {
  /** The most that may be paid. Absent where only the number of payments is limited. */
  amount?: Money;
  /** How much of `amount` is left, never below zero. */
  amountLeft?: Money;
  /** The most payments that may be made. Absent where only the amount is limited. */
  count?: number;
  /** How many of `count` are left, never below zero. */
  countLeft?: number;
  /** Whether the limit was set on the card, its group or its organisation. Absent for a virtual card's cap. */
  layer?: "organisation" | "group" | "card";
  /**
   * The calendar period that the limit is for. Absent for a virtual card's cap.
   *
   * Periods follow the calendar in the card's time zone, and a week begins on Monday.
   */
  period?: "day" | "week" | "month";
  /** When the next period begins. Absent for a virtual card's cap. */
  renewsAt?: string;
  /**
   * The role that set the limit. Absent for a virtual card's cap.
   *
   * From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
   */
  role?: "owner" | "groupAdmin" | "holder";
  /**
   * Whose payments are counted. Absent for a virtual card's cap.
   *
   * A limit on a group or an organisation holds for `each` card on its own, or for all of them `together`.
   */
  scope?: "each" | "together";
}

/** What cards paid in a period: what is held and captured, before refunds. */
export interface CardStatistics {
  /** The first day that is counted. */
  from: string;
  /** The last day that is counted. */
  through: string;
  /** The sum over all those days. */
  total: Money;
  /** The days on which anything was paid, oldest first. */
  days: Array<CardStatisticsDailyTotal>;
  /** The sums by kind of merchant, the largest first. */
  categories: Array<CardStatisticsCategoryTotal>;
}

/** What cards paid at one kind of merchant. */
export interface CardStatisticsCategoryTotal {
  /** What is held and captured for payments there. */
  amount: Money;
  /** The kind of merchant. Absent for all the rest. */
  category?: "groceries" | "restaurants" | "alcohol" | "fuel" | "transport" | "lodging" | "health" | "clothing" | "electronics" | "sport" | "entertainment" | "gambling" | "cash";
}

/** What cards paid on one day. */
export interface CardStatisticsDailyTotal {
  /** The day, in the card's time zone. */
  day: string;
  /** What is held and captured for that day's payments. */
  amount: Money;
}

/** What a virtual card is made for. It cannot change. */
export interface CardVirtual {
  /** The most that it may pay over its whole life. */
  cap: Money;
  /** When it stops working, at most five years after it is asked for. */
  expiresAt: string;
  /**
   * Whether it is for many payments, as it is unless given, for one, or for one merchant.
   * - `oneMerchant`: Only at the merchant at which it first pays.
   */
  use?: "many" | "once" | "oneMerchant";
}

/** What controls would have done to the payments of the last 90 days, had they been the only ones. */
export interface ControlsTrial {
  /** How many payments were tried. */
  payments: number;
  /** How many of them would have been declined. */
  declined: number;
  /** What the declined ones add up to. */
  declinedAmount: Money;
  /** The latest twenty that would have been declined, each with the decline that it would have got. */
  examples: Array<CardAuthorization>;
}

/** Something that holds a key with which its member's approvals are signed. */
export interface Device {
  /** The id of the paired device. */
  id: string;
  /** What its member called it when pairing. */
  name: string;
  /** The key that checks its signatures: SubjectPublicKeyInfo in DER, in base64url. */
  publicKey: string;
  /** When it was paired. */
  createdAt: string;
  /** For a passkey: its id, in base64url. */
  credential?: string;
  /** A bearer token that can read and decide approvals, and is no sign-in. Only in the reply that pairs it. */
  token?: string;
}

/** The output of an operation that has nothing to report. */
export interface Done {
}

/** What stands in for the PIN of one app instance. */
export interface FingerprintToken {
  /** A secret for the app to keep behind the phone's fingerprint or face check. It voids the last one. */
  token: string;
}

/**
 * When other owners must agree. Changing owners, admins, the bank account or this rule, refunding gifts, and
 * issuing or loosening a card then always need them.
 */
export interface JointRule {
  /**
   * Other owners must agree to a payout that takes all those of the last 24 hours above this sum. Zero means to
   * every one.
   */
  above: Money;
  /** How many must agree, besides the one who asks: from 1 to the number of other owners. */
  otherOwners: number;
}

/** A member's whole account, which only they and the staff see. */
export interface Member {
  /** The id of the member, which stays the same when their username changes. */
  id: string;
  /** The unique name by which operations and addresses name them. They can change it. */
  username: string;
  /** The name that they chose to be shown by. It need not be unique. */
  name: string;
  /** The address that they sign in with. */
  email: string;
  /** Whether they have confirmed that address. Notifications are mailed only to a confirmed one. */
  isEmailVerified: boolean;
  /** What they wrote about themselves. It may be empty. */
  bio: string;
  /** The language of their mail and notifications, as a tag such as `de` or `pt-BR`. */
  language: string;
  /** Their rights on the site. A sign-in by an app's PIN or fingerprint has only those of `member`. */
  role: "member" | "auditor" | "operator";
  /** Whether an operator has barred them from signing in. */
  isSuspended: boolean;
  /**
   * The whole currency units that they gave, less those raised for them. Staff see only the public part. It is
   * given even where karma is turned off.
   */
  karma: number;
  /** What can be spent from the wallet. It is zero where `isBalanceHidden`. */
  balance: Money;
  /** When they signed up. */
  createdAt: string;
  /** Whether the account has a password. Without one, a sign-in of the last ten minutes stands in for it. */
  hasPassword: boolean;
  /** Their date of birth, if they gave it. Other members never see the year. */
  birthday?: string;
  /** True for any reader but the member, since its changes would show who gave anonymously. */
  isBalanceHidden?: boolean;
  /** The number that codes are sent to, in the form of E.164. Absent if they gave none. */
  phone?: string;
  /** The id of their profile picture. Absent if they have none. */
  photo?: string;
}

/** An amount as a whole number of its currency's minor units, such as cents. */
export interface Money {
  /** The amount in minor units: 2500 is 25.00 euros. Input must be above zero unless its field says otherwise. */
  minor: number;
  /**
   * The ISO 4217 code. Input must be in the installation's currency.
   *
   * A currency of ISO 4217.
   */
  currency: string;
}

/** One notification in a member's inbox. */
export interface Notice {
  /** The id of the notification. */
  id: string;
  /**
   * What it tells of. Later versions may add kinds.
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
  /** The whole notification, as a sentence in the caller's language. */
  text: string;
  /** The page of the web app that it leads to. */
  path: string;
  /** Whether it was marked as read, or what it asked for is settled. */
  isRead: boolean;
  /** When it was made. */
  createdAt: string;
  /** The member who caused it. Absent for a guest, an anonymous giver, and what time alone did. */
  actor?: Person;
  /** The money that it is about, if any. */
  amount?: Money;
  /** The id of that pot's first picture, if it has one. */
  picture?: string;
  /** The campaign or wish that it is about, if any. It has only its id once the member may no longer see it. */
  pot?: PotLabel;
}

/** A company or club, as one of its members sees it. */
export interface Organisation {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** What its owners call it. The club bears the site's name. */
  name: string;
  /** The time zone in which its cards' days, weeks and months begin. */
  timeZone: string;
  /** Its home country, as two letters. A card's payment in any other is abroad. */
  country: string;
  /** Whether the caller is one of its owners. */
  isOwner: boolean;
  /** Whether the caller is only invited, and has yet to accept. */
  isInvited: boolean;
  /** Its members, and those who are invited. Empty for a caller who is only invited, and in a list. */
  members: Array<OrganisationMembership>;
  /** Its groups of cards. Empty for a caller who is only invited, and in a list. */
  groups: Array<OrganisationGroup>;
  /** When other owners must agree, if it has such a rule. Only for an owner and the staff, and not in a list. */
  jointRule?: JointRule;
  /** For an owner: the replacement of an absent owner that is under way, if any. */
  replacements?: Array<OwnerReplacement>;
}

/** A set of an organisation's cards, which its admin may tighten and watch. */
export interface OrganisationGroup {
  /** The id of the group of cards. */
  id: string;
  /** What the owners call it. */
  name: string;
  /** The member who may set controls on its cards and see their payments. Absent if it has none. */
  admin?: Person;
}

/** An organisation as it appears beside something of its own. */
export interface OrganisationLabel {
  /** The id of the organisation. The club's is `club`. */
  id: string;
  /** What its owners call it. The club bears the site's name. */
  name: string;
}

/** One member's place in an organisation. */
export interface OrganisationMembership {
  /** Who it is. */
  member: Person;
  /** Whether they are an owner, who sees and spends all its money. */
  isOwner: boolean;
  /** Whether they are only invited. Until they accept, they have no rights in it. */
  isInvited: boolean;
}

/** The way out for an organisation whose joint rule waits for an owner who no longer answers. */
export interface OwnerReplacement {
  /** The absent owner, who becomes a plain member. */
  owner: Person;
  /** The member who becomes an owner in their place. */
  successor: Person;
  /** When it takes effect. Until then any owner can stop it, and so can the link that is mailed to the absent one. */
  dueAt: string;
}

/** The steps by which a member adds a device. */
export interface Pairing {
  /** The id of the pairing. */
  id: string;
  /**
   * Which step it has reached.
   * - `awaitingCode`: The member has yet to enter the one-time code.
   * - `awaitingDevice`: The device has yet to bring the token.
   * - `expired`: Once the code was entered, it can be renewed for an hour.
   */
  state: "awaitingCode" | "awaitingDevice" | "paired" | "expired";
  /** Whether the member has a device already. */
  isSubscribed: boolean;
  /** When the present step's code or token stops working. */
  expiresAt: string;
  /** Whether a new token can be had without another code. */
  isRenewable: boolean;
  /**
   * How the one-time code reaches the member. Absent where their approval stood in for a code.
   *
   * How the one-time code reaches the member.
   * - `operator`: An operator hands it out.
   */
  channel?: "sms" | "email" | "operator";
  /** The address for a QR code, which holds the token. Present when the token is. */
  deepLink?: string;
  /** The new device, once it is paired. */
  device?: Device;
  /**
   * The secret that reads its token again, or renews it. In the replies that start and validate it, and to calls
   * that send it.
   */
  key?: string;
  /** What the device pairs with, once. Present while it awaits the device, and only with the pairing's `key`. */
  token?: string;
}

/** Whose device a pairing token would make. */
export interface PairingOffer {
  /** The member whose steps the device would approve. */
  member: Person;
}

/** A member as they appear beside something that they did. */
export interface Person {
  /** The id of the member, which stays the same when their username changes. */
  id: string;
  /** The unique name by which operations and addresses name them. They can change it. */
  username: string;
  /** The name that they chose to be shown by. It need not be unique. */
  name: string;
  /** The id of their profile picture. Absent if they have none. */
  photo?: string;
}

/** A pot as it appears beside a gift or a report. */
export interface PotLabel {
  /** The id of the campaign or wish. */
  id: string;
  /** The name of the person it is for. Absent when the title is. */
  recipient?: string;
  /** Its title. Absent when the pot was deleted or the reader may no longer see it. */
  title?: string;
}

/** An owner's step that waits, for a week at most, until enough other owners agree. */
export interface Proposal {
  /** The id of the proposal, which is that of its asker's approval. */
  id: string;
  /** The organisation whose owners decide. */
  organisation: OrganisationLabel;
  /** What the asker approved, as lines of the form `Label: value` in the caller's language. */
  statement: string;
  /**
   * It is `pending` while it waits, `accepted` once it has run, and `declined` if it was rejected or withdrawn.
   * - `error`: It was approved and could no longer run, or its codes were guessed at too often.
   */
  state: "pending" | "accepted" | "expired" | "error" | "declined";
  /** The other owners who have agreed so far. */
  agreed: Array<Person>;
  /** How many more must agree. It is 0 once it has ended. */
  awaitedOwners: number;
  /** Whether the caller can still agree. */
  mayAgree: boolean;
  /** When it expires, unless enough have agreed. */
  expiresAt: string;
  /** The owner who asked for it. Absent once their account is deleted. */
  asker?: Person;
  /** With the state `error`: why it could no longer run, in the caller's language. */
  error?: string;
  /** For a payout or a claim: the id of its receipt, if it has one. */
  receipt?: string;
}
