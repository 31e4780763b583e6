-- hint: what tuft is thinking

--lint: hint

-- a thought is a row of icons:
-- a button, a sprite, or minus a
-- sprite to have it crossed out
hourglass,dark_walk=54,19

function think(...)
 hint={frames=100,...}
end

-- shown only while it holds
function suggest(...)
 if (not hint or hint.frames<1) hint={frames=1,...}
end

-- the flame that does most to
-- light a cell, and its sprite
function culprit(cell)
 local most,worst,icon=0
 local function try(flame,n,far)
  local gives=light_from(flame.cell,cell,far)
  if (gives>most) most,worst,icon=gives,flame,n
 end
 try(lantern,8,reach)
 for t in all(lamps) do
  if (t.burning) try(t,10,reach)
 end
 if (beacon and beacon.alight) try(beacon,6,beacon_reach)
 return worst,icon
end

function wish_for_dark(cell)
 local face=cell
 if flags[cell]&opaque>0 then
  for step in all(steps) do
   if (glow_at(cell+step)>glow_at(face)) face=cell+step
  end
 end
 local flame,icon=culprit(face)
 think(-icon)
 if flame==lantern and carried then
  add(hint,"🅾️",1)
 else
  hint.flame,hint.cell=flame,cell
 end
 if flame==lantern and not has(hints,5) then
  add(hint,dark_walk)
  add(hint,"")
 end
end

-- why she cannot go there
function explain(cell)
 local f,t=flags[cell],at_cell[cell] or {}
 if t.seal or t.later then
  think(hourglass)
 elseif t.kind==gate or t==beacon and not kindled then
  think(10)
 elseif not f or f&needs_light>0 or holds_lantern(cell)
 or t.kind==lamp and not t.burning then
  think(8)
 elseif f&needs_dark>0 then
  wish_for_dark(cell)
 else
  return
 end
 call_for_help()
end

-- show a button until it is learnt
function prompt()
 if not carried and in_reach() and not has(hints,0) then
  suggest"🅾️"
 elseif not carried and not in_reach() and beside(is_burning) and not has(hints,1) then
  suggest("🅾️",-10)
 elseif carried and beside(holds_lantern) and not has(hints,turtle and 4 or 3) then
  suggest"🅾️"
 elseif beside(function(cell) return at_cell[cell] and at_cell[cell].later end) then
  suggest(hourglass)
 elseif room==12 and not has(hints,2) then
  suggest"❎"
 end
end

function draw_icon(icon,x,y)
 if type(icon)=="string" then
  print(icon,x+3,y+4,0)
 elseif icon==dark_walk then
  -- tuft on the stars, two icons wide
  rrectfill(x+1,y+1,22,10,1,0)
  clip(x+2,y+1,20,10)
  for i=0,3 do
   spr(19,x+i*8-tick\2%8,y+2)
  end
  clip()
  figure(3+tick\8%2,x+8,y+2)
 else
  spr(abs(icon),x+2,y+2)
  if icon<0 then
   line(x+2,y+10,x+10,y+2,7)
   line(x+1,y+10,x+10,y+1,0)
  end
 end
end

function draw_bubble(icons,x,y)
 local width=#icons*12
 x=mid(1,x,127-width)
 rrectfill(x-1,y-1,width+2,14,3,0)
 rrectfill(x,y,width,12,2,7)
 for i,icon in ipairs(icons) do
  draw_icon(icon,x+i*12-12,y)
 end
end

function ring(x,y)
 local radius=8+tick\8%3
 circ(x,y,radius-1,0)
 circ(x,y,radius+1,0)
 circ(x,y,radius,7)
end

-- beads that run from beside one
-- point to another
function trail(x,y,to_x,to_y)
 local dx,dy=to_x-x,to_y-y
 local beads=max(abs(dx),abs(dy))/7
 for i=1+tick%12/12,beads do
  local bx,by=x+dx*i/beads,y+dy*i/beads
  circfill(bx,by,2,0)
  circfill(bx,by,1,7)
 end
end

-- over her head, or aside if that
-- would hide what she faces
function draw_hint()
 local flame,x,y=hint.flame,hero.x+4-#hint*6,hero.y-16
 if flame then
  local to_x,to_y=position(hint.cell)
  trail(flame.x+4,flame.y+4,to_x+4,to_y+4)
  ring(flame.x+4,flame.y+4)
  if (flame.burning) draw_bubble({"🅾️"},flame.x-2,flame.y+(flame.y<24 and 16 or -20))
 end
 if hero.way==3 or y<1 then
  y=hero.y+12
  if y>115 or hero.way==4 then
   x,y=hero.x+(hero.x<64 and 13 or -5-#hint*12),mid(1,hero.y-2,115)
  end
 end
 draw_bubble(hint,x,y)
end
