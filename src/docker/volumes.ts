import { type Connection, callApi, unlessMissing } from "./api-call.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

export interface Volume {
  name: string;
  labels: Readonly<Record<string, string>>;
}

/** If the name is taken, the volume that has it stays as it is, and is returned. */
export async function createVolume(connection: Connection, { name, labels }: Volume): Promise<Volume> {
  await callApi(connection, (api) => api.createVolume({ Name: name, Labels: labels }));
  const { Labels } = await callApi(connection, (api) => api.getVolume(name).inspect());
  return { name, labels: Labels ?? {} };
}

export async function listVolumes(connection: Connection, label: string): Promise<Volume[]> {
  const { Volumes } = await callApi(connection, (api) => api.listVolumes({ filters: { label: [label] } }));
  return (Volumes ?? []).map(({ Name, Labels }) => ({ name: Name, labels: Labels ?? {} }));
}

export async function removeVolume(connection: Connection, name: string): Promise<void> {
  await unlessMissing(callApi(connection, (api) => api.getVolume(name).remove(), LONG_CALL_SECONDS));
}
