import type * as sdk from "../lib/javascript/types/index.js";

type Method<Args, Output> = (
  success: (output: Output) => void,
  failure: (error: sdk.CollettaError) => void,
  ...args: [] extends Args ? [args?: Args] : [args: Args]
) => void;

type WithCallbacks<Service> = {
  [Op in keyof Service]: Service[Op] extends (...args: infer Args) => Promise<infer Output>
    ? Method<Args, Output>
    : never;
};

type ByPosition =
  | "registerUser"
  | "activateUser"
  | "login"
  | "enableFingerprint"
  | "loginFingerprint"
  | "changePwd"
  | "checkSession"
  | "logout"
  | "getApproval";

interface CardControl {
  LoginService: typeof LoginService;
  CardInfoService: typeof CardInfoService;
  ControlService: typeof ControlService;
  AlertService: typeof AlertService;
  VirtualCardService: typeof VirtualCardService;
  SMEProfilingService: typeof CompanyService;
}

declare global {
  const CollettaPlugin: {
    /** On a phone, an activation in `storage` is moved to the Keychain or Keystore. */
    configure(settings: sdk.Settings): void;
    /** Leaves the address to the preference `CollettaURL`. */
    configure(settings: Omit<sdk.Settings, "url">): void;
    /** Any call of the envelope. The header and the reply have the envelope's own names. */
    call: Method<
      [srv: string, op: string, header?: object, needsSignIn?: boolean, options?: sdk.CallOptions],
      Record<string, unknown>
    >;
    /** The same services, with promises. */
    readonly client: sdk.Colletta;
    CollettaError: typeof sdk.CollettaError;
  };
  const LoginService: {
    /** Calls back once the plugin is ready, or with the reason why it is not. No call needs it. */
    initialize(callback?: (error?: sdk.CollettaError) => void): void;
    registerUser: Method<[user: string, maskedPhone?: string], sdk.Done>;
    activateUser: Method<
      [user: string, email: string, otp: string, pin: string, pinAgain: string, name?: string],
      sdk.Done
    >;
    login: Method<[user: string, pin: string], sdk.Done>;
    enableFingerprint: Method<[user?: string], sdk.FingerprintToken>;
    loginFingerprint: Method<[user: string, token: string], sdk.Done>;
    changePwd: Method<[pin: string, newPIN: string, pinAgain: string], sdk.Done>;
    checkSession: Method<[], sdk.Member>;
    logout: Method<[], sdk.Done>;
    getApproval: Method<[id: string, key?: string], sdk.Approval>;
    waitForApproval: Method<[approval: sdk.Approval], unknown>;
    isActivated: Method<[], boolean>;
    isSignedIn: Method<[], boolean>;
    hasBiometrics: Method<[], boolean>;
    enableBiometrics: Method<[reason: string], sdk.Done>;
    loginWithBiometrics: Method<[user: string, reason: string], sdk.Done>;
    pair: Method<[link: string, name: string], sdk.Device>;
    isPaired: Method<[], boolean>;
    pendingApprovals: Method<[waitSeconds?: number], sdk.Page<sdk.Approval>>;
    decide: Method<
      [approval: sdk.Approval, decision: "accept" | "decline", reason: string],
      sdk.Approval
    >;
  } & WithCallbacks<Omit<sdk.LoginService, ByPosition>>;
  const CardInfoService: WithCallbacks<sdk.CardInfoService>;
  const ControlService: WithCallbacks<sdk.ControlService>;
  const AlertService: WithCallbacks<sdk.AlertService>;
  const VirtualCardService: WithCallbacks<sdk.VirtualCardService>;
  const CompanyService: WithCallbacks<sdk.CompanyService>;

  var LoginServicePlugin: typeof LoginService;
  var DynamicEngine: { plugins: { CardControl: CardControl } };
}
