export interface Player {
  id: number;
  name: string;
}

export interface SignedIn extends Player {
  signInId: string;
}
