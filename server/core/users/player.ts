export interface Player {
  id: number;
  name: string;
  guest: boolean;
}

export interface SignedIn extends Player {
  signInId: string;
  admin: boolean;
  /** The sign-in of the guest whom this browser was before. */
  guestSignInId?: string;
}
