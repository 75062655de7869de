import { type Connection, callApi, unlessMissing } from "./api-call.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

export interface Volume {
  name: string;
  labels: Readonly<Record<string, string>>;
}

export async function createVolume(connection: Connection, { name, labels }: Volume): Promise<void> {
  await callApi(connection, (api) => api.createVolume({ Name: name, Labels: labels }));
}

export async function listVolumes(connection: Connection, label: string): Promise<Volume[]> {
  const { Volumes } = await callApi(connection, (api) => api.listVolumes({ filters: { label: [label] } }));
  return (Volumes ?? []).map(({ Name, Labels }) => ({ name: Name, labels: Labels ?? {} }));
}

export async function removeVolume(connection: Connection, name: string): Promise<void> {
  await unlessMissing(callApi(connection, (api) => api.getVolume(name).remove(), LONG_CALL_SECONDS));
}
