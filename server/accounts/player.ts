export interface Player {
  id: number;
  name: string;
  guest: boolean;
}

export interface SignedIn extends Player {
  signInId: string;
  admin: boolean;
}
