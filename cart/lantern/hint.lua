-- hint: a line of help

--lint: hint,news

-- "/" starts a second sentence
function think(text)
 hint={text=text,frames=180}
end

-- shown only while it holds
function suggest(text)
 if (not hint or hint.frames<1) hint={text=text,frames=1}
end

function candles_lit()
 local lit=0
 for t in all(candles) do
  lit+=tonum(t.burning)
 end
 return "candles lit: "..lit.." of "..#candles
end

-- the flame that does most to
-- light a cell
function culprit(cell)
 local most,worst=0
 local function try(flame,far)
  local gives=light_from(flame.cell,cell,far)
  if (gives>most) most,worst=gives,flame
 end
 try(lantern,reach)
 for t in all(candles) do
  if (t.burning) try(t,reach)
 end
 if (beacon and beacon.alight) try(beacon,beacon_reach)
 return worst
end

function wish_for_dark(cell)
 local face,text=cell,"stars hold you only in the dark/"
 if flags[cell]&opaque>0 then
  text="star doors open in the dark/"
  for step in all(steps) do
   if (glow_at(cell+step)>glow_at(face)) face=cell+step
  end
 end
 local flame=culprit(face)
 think(text..(flame==beacon and "the beacon is too bright"
  or flame!=lantern and (carried and "that candle is too bright" or "go and blow that candle out")
  or carried and "🅾️ drop the lantern further off"
  or "the lantern's glow reaches here"))
 hint.cell=cell
 if (flame!=lantern or not carried) hint.flame=flame
end

-- the lantern would relight it
how_to_snuff="to blow out a candle, bump it/with the lantern left elsewhere"

-- why she cannot go there
function explain(cell)
 local f,t=flags[cell],at_cell[cell] or {}
 if not f then
  think"do not leave the lantern behind"
 elseif t.seal then
  think("locked. beacons lit: "..beacons().." of "..t.seal.."/look for one in other rooms")
 elseif shut_out and (t.kind==gate or t.kind==bridge) then
  think"this opens from the other side"
 elseif t.kind==gate or t.kind==bridge then
  think("light every candle to "..(t.kind==gate and "open it/" or "mend it/")..candles_lit())
 elseif t==beacon and not kindled then
  think("this beacon needs every candle/"..candles_lit())
 elseif f&needs_light>0 then
  think"this lily is shut/lilies open only in light"
  hint.cell=cell
 elseif f&needs_dark>0 then
  wish_for_dark(cell)
 elseif holds_lantern(cell) then
  think"the lantern can rest on this"
 elseif t.burning then
  if (not hint or hint.frames<1 or hint.text!=news) think(how_to_snuff)
 elseif t.kind==candle then
  think"bring the lantern to light it"
 elseif f&wet>0 then
  think"water! tuft cannot swim"
 end
 call_for_help()
end

-- in place of a room's name
lessons={
 [17]="lilies open in the light/and then you can walk on them",
 [18]="stars are a path in the dark/🅾️ puts the lantern on a table",
 [10]="star doors open in the dark",
 [13]="turtles come to the lantern/and ferry it along the dots"
}

-- teach each thing until it is done
function prompt()
 if (carried) gain(hints,0)
 if not has(hints,0) then
  suggest(in_reach() and "🅾️ take the lantern" or "go and relight the lighthouse!")
 elseif carried and beside(holds_lantern) and not has(hints,turtle and 4 or 3) then
  suggest(turtle and "🅾️ give the turtle the lantern" or "🅾️ put the lantern on the table")
 elseif not carried and not in_reach() and beside(is_burning) then
  suggest"🅾️ blow the candle out"
 elseif room==11 and not (kindled or hero.has_snuffed) then
  suggest(how_to_snuff)
 elseif room==16 and not kindled then
  suggest"carry its flame to the candle"
 elseif (room==12 or room==17 and kindled) and not has(hints,2) then
  suggest"❎ shows the map"
 end
end

function ring(x,y)
 local radius=9+tick\8%3
 circ(x,y,radius-1,0)
 circ(x,y,radius+1,0)
 circ(x,y,radius,7)
end

-- text in place of a row's walls
function draw_bar(text,row)
 local y,half=row*8,print(text,0,-9)/2+2
 for x=0,15 do
  if (flags[x+row*17]&opaque>0) rectfill(x*8,y,x*8+7,y+7,0)
 end
 y+=row\15
 rectfill(63-half,y,63+half,y+6,0)
 centred(text,y+1)
end

-- a hint keeps to the top and
-- bottom rows, clear of tuft
function draw_hint()
 if (hint.flame) ring(hint.flame.x+3,hint.flame.y+1)
 local first,second=unpack(split(hint.text,"/"))
 if second and hero.y>7 and hero.y<113 then
  draw_bar(first,0)
  draw_bar(second,15)
 else
  draw_bar(first,hero.y>112 and 0 or 15)
 end
end
