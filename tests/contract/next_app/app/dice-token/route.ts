export function POST() {
  return Response.json(process.env.TOKEN);
}
