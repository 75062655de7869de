const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{buildInStep,builderAttests,checkDebugTag,defaultProvenance,goesToDocker,isOn,isProvenanceDecided,readCommonInputs,
readList,runAction}from"./shared-ZHB7NQNU.js";import{bakeResults,runBake}from"./shared-ZH37SQHE.js";import{Refusal,
__toESM,asksForFileAccess,attributesOf,createRedactor,expandDefaultContext,getInput,isFolder,isOnOurServer,isRemote,linksAmong,
parseSwitch,require_node_path,secretsInOptions,setSecret,withBakeCredentialsInVariables,withFlags,withRequests}from"./shared-MEY3KJ3F.js";var import_node_path2=__toESM(require_node_path(),1);function provenanceOption(text,run){const builderId=`builder-id=${run.url}`;const enabled=parseSwitch(text);if(enabled!==
null)return enabled?builderId:"false";const fields=text.split(",").flatMap(field=>field.trim()||[]);const isWhole=fields.
length===0||attributesOf(fields.join(",")).has("builder-id");return(isWhole?fields:[...fields,builderId]).join(",")}function prepareDefaultProvenance(session,{
options},run){const isRuledOut=options.some(({name})=>name==="load"||name==="provenance");const builder=options.find(({name})=>name===
"builder")?.value??null;const isPossible=!isRuledOut&&builderAttests(session,builder);return async targets=>{const undecided=targets.
filter(({request})=>!isProvenanceDecided(request));if(undecided.length===0||targets.some(({request})=>goesToDocker(request)))
return targets;if(!await isPossible)return targets;return withRequests(targets,target=>{if(!undecided.includes(target))return target.
request;const requests=[target,...linksAmong(targets,[target])].map(({request})=>request);return withFlags(target.request,
defaultProvenance(session,requests,run))})}}var import_node_path=__toESM(require_node_path(),1);function parseSource(text,workdir,run){const source=expandDefaultContext(text,run)||run.defaultContext;const start=folderAt(
"workdir",workdir,".");if(isRemote(source))return{remote:source,folder:start};return{remote:null,folder:folderAt("source",
source,start)}}function folderAt(input,path,start){const folder=(0,import_node_path.resolve)(start,path);if(isFolder(folder))
return folder;const hint='check out the repository first and name a folder in it; a Bake file goes in "files"';throw new Refusal(
"config/invalid",`${input} is ${JSON.stringify(path)}, but there is no folder ${folder}`,hint)}function tokenFor({remote},token,run){
return remote&&!isOnOurServer(remote,run)&&token.startsWith("ghs_")?"":token}var TOKEN_VARIABLE="BUILDX_BAKE_GIT_AUTH_TOKEN";function readTokens(){return[getInput("github-token"),process.env[TOKEN_VARIABLE]??
""].filter(token=>token.trim())}function readBakeInputs(run){const source=parseSource(getInput("source"),getInput("workd\
ir"),run);const folder=(0,import_node_path2.relative)(run.workspace,source.folder);const request={remotes:source.remote?
[source.remote]:[],targets:readTargets(),options:[...optionsOf("allow",readList("allow","csv")),...optionsOf("call",[getInput(
"call").toLowerCase()]),...optionsOf("file",readFiles()),...optionsOf("set",readList("set","quoted")),...optionsOf("var",
readList("vars","quoted")),...optionsOf("provenance",[provenanceOption(getInput("provenance"),run)]),...optionsOf("sbom",
[getInput("sbom")]),...optionsOf("builder",[getInput("builder")]),...["no-cache","pull","load","push"].filter(isOn).map(
name=>({name}))],env:{[TOKEN_VARIABLE]:process.env[TOKEN_VARIABLE]??tokenFor(source,getInput("github-token"),run)},stdinFile:null,
...folder&&{folder}};return{request,folder:source.folder,keepGoing:isOn("keep-going"),allOrNothing:isOn("all-or-nothing"),
...readCommonInputs()}}function readTargets(){const targets=readList("targets","commas");const option=targets.find(target=>target.
startsWith("-"));if(!option)return targets;const hint=`name only targets and groups there; Bake's options have inputs of\
 their own, such as "set"`;throw new Refusal("config/invalid",`targets cannot have ${JSON.stringify(option)}`,hint)}function readFiles(){
const files=readList("files","csv");if(!files.some(file=>file==="-"||file==="cwd://-"))return files;throw new Refusal("c\
onfig/invalid",'files cannot have "-": an action has no standard input',"give a path")}function optionsOf(name,values){return values.
filter(Boolean).map(value=>({name,value}))}async function runStep(state,log,signal){const tokens=readTokens();for(const token of tokens)setSecret(token);state.redact=
createRedactor([...tokens,process.env.ACTIONS_RUNTIME_TOKEN??""]);const{request:given,folder,keepGoing,allOrNothing,...inputs}=readBakeInputs(
state.run);state.redact.add(secretsInOptions(given.options));const request=withBakeCredentialsInVariables(given);process.
chdir(folder);await buildInStep(state,log,signal,inputs,async(session,options)=>{const addDefaultProvenance=prepareDefaultProvenance(
session,request,state.run);return runBake(session,await withFileAccess(session,request),inputs.settings,{...options,keepGoing,
allOrNothing,prepare(targets){for(const target of targets)checkDebugTag(inputs.debug,target.request);return addDefaultProvenance(
targets)}})})}async function withFileAccess({docker,signal},request){if(!await asksForFileAccess(docker,signal))return request;
return{...request,options:[...request.options,{name:"allow",value:"fs=*"}]}}await runAction(runStep,bakeResults);
