import { createContext, useContext } from 'react';

export type WhileUploading = <Result>(upload: Promise<Result>) => Promise<Result>;

/** The editor holds still during an upload, so that the image lands in the item that asked for it and is in the save. */
export const Uploads = createContext<WhileUploading>((upload) => upload);

export function useUploads(): WhileUploading {
  return useContext(Uploads);
}
