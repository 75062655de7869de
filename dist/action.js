const require = process.getBuiltinModule("module").createRequire(import.meta.url);
import{isOn,readAttestations,readCommonInputs,readFirstBuilder,readList,readSecrets,runAction,secretFlags,withDefaultProvenance}from"./shared-YYYYXPDG.js";
import{dockerBuildJob}from"./shared-DOBNT7GV.js";import{Refusal,buildAndDebug,checkDebugTag,expandDefaultContext,getInput,
isRemote,namesNoOutput,onlyEvaluates,runPipeline,secretsOf,withPullRequestCommit}from"./shared-VCAEGXXG.js";var switches=["load","no-cache","pull","push"];var strings=["cgroup-parent","file","shm-size","target"];var lists=[["add\
-hosts","add-host","commas"],["allow","allow","commas"],["annotations","annotation","lines"],["build-args","build-arg","\
lines"],["cache-from","cache-from","lines"],["cache-to","cache-to","lines"],["labels","label","lines"],["no-cache-filter\
s","no-cache-filter","commas"],["outputs","output","quoted"],["ssh","ssh","commas"],["tags","tag","commas"],["ulimit","u\
limit","lines"]];function readRequest(run,secrets){for(const input of["context","file"]){if(getInput(input)!=="-")continue;
throw new Refusal("config/invalid",`${input} cannot be "-": an action has no standard input`,"give a path")}const expand=text=>expandDefaultContext(
text,run);const context=expand(getInput("context"))||run.defaultContext;const namedContexts=readList("build-contexts","l\
ines").map(expand);const needsToken=isRemote(context)?context.startsWith(run.defaultContext):namedContexts.some(named=>named.
includes(`=${run.defaultContext}`));const{flags:secretOnes,env}=secretFlags(secrets,needsToken?new URL(run.serverUrl).host:
null);const flags=[...switches.filter(isOn).map(name=>({name,input:name})),...flagsOf("builder","builder",readFirstBuilder()),
...strings.flatMap(name=>flagsOf(name,name,[getInput(name)])),...lists.flatMap(([input,name,rule])=>flagsOf(input,name,readList(
input,rule))),...flagsOf("build-contexts","build-context",namedContexts),...flagsOf("platforms","platform",[readList("pl\
atforms","commas").join(",")]),...flagsOf("network","network",[getInput("network").replace(/^(default|host|none)$/i,lowerCase)]),
...flagsOf("call","call",[lowerCase(getInput("call"))]).filter(({value})=>value!=="build"),...readAttestations(run),...secretOnes];
return{context,flags,env,stdinFile:null}}function flagsOf(input,name,values){return values.filter(Boolean).map(value=>({
name,value,input}))}function lowerCase(text){return text.toLowerCase()}await runAction({isBake:false},async state=>{const secrets=readSecrets(state);const request=readRequest(state.run,secrets);
state.redact.add(secretsOf(request));const inputs=readCommonInputs(state.run);checkDebugTag(inputs.debug,request);await buildAndDebug(
state,inputs,async session=>{const job=withPullRequestCommit(dockerBuildJob(session,request),state.run.pullRequest);const hasNoPlace=namesNoOutput(
request)||onlyEvaluates(request);const targets=hasNoPlace?job.targets:await withDefaultProvenance(session,job.targets,state.
run);return runPipeline(session,{...job,targets},inputs.settings,inputs)})});
